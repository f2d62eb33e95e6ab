"""Slow work, such as PDFs and photos, runs in other processes, where it delays no table."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import TypeVar, get_args

from companion.model.errors import Problem
from companion.services.workers import Lane, Workers
from wprint.i18n import _, language, speaking

T = TypeVar("T")

MOST_WAITING = 18  # in each lane; every one holds one of the server's threads


class ProcessWorkers(Workers):
    def __init__(self) -> None:
        self._pools: dict[Lane, ProcessPoolExecutor] = {}  # each made on first use
        self._places = {lane: threading.BoundedSemaphore(MOST_WAITING) for lane in get_args(Lane)}
        self._stopped = False
        self._lock = threading.Lock()

    def submit(self, lane: Lane, job: Callable[[], T]) -> Future[T]:
        if not self._places[lane].acquire(blocking=False):
            raise Problem(429, "busy", _("The laptop is busy. Try again in a moment."))
        result: Future[T] = Future()
        failure = _failed()  # now, while the caller's language is known

        def finish(done: Future[T]) -> None:
            self._places[lane].release()
            if error := done.exception():
                result.set_exception(failure if isinstance(error, BrokenExecutor) else error)
            else:
                result.set_result(done.result())

        try:
            self._start(lane, partial(_in_language, language(), job)).add_done_callback(finish)
        except (OSError, BrokenExecutor):  # no process could be started
            self._places[lane].release()
            raise failure from None
        return result

    def stop(self) -> None:
        """Kill the workers. Whatever they were making can be asked for again."""
        with self._lock:
            self._stopped = True
        for process in multiprocessing.active_children():
            process.kill()
        for pool in self._pools.values():
            pool.shutdown()

    def _start(self, lane: Lane, task: Callable[[], T]) -> Future[T]:
        with self._lock:
            if self._stopped:
                raise BrokenExecutor
            if lane in self._pools:
                with suppress(BrokenExecutor), _sigint_blocked():
                    return self._pools[lane].submit(task)
            spawn = multiprocessing.get_context("spawn")
            self._pools[lane] = ProcessPoolExecutor(1, spawn, _set_up_worker)
            with _sigint_blocked():
                return self._pools[lane].submit(task)


def _failed() -> Problem:
    message = _("The laptop could not finish that. It may be short of memory: try again.")
    return Problem(503, "worker_failed", message)


@contextmanager
def _sigint_blocked() -> Iterator[None]:
    """Block Ctrl-C. A worker that starts meanwhile inherits that, until it can ignore it."""
    with ExitStack() as restoring:
        if sys.platform != "win32":
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            restoring.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


def _set_up_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server
    if hasattr(os, "nice"):
        os.nice(19)
    threading.Thread(target=_exit_with_the_server, daemon=True).start()


def _exit_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)


def _in_language(lang: str, job: Callable[[], T]) -> T:
    with speaking(lang):
        return job()
