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
from typing import ParamSpec, TypeVar

from companion.problem import Problem
from wprint.i18n import _, language, speaking

P = ParamSpec("P")
T = TypeVar("T")

PROCESSES = 2  # so that a workshop's pack does not hold up a photo
MOST_WAITING = 24  # each holds one of the server's threads


class Workers:
    """A job is a module-level function. It runs in the language of the request that sent it."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None  # made on first use
        self._stopped = False
        self._lock = threading.Lock()
        self._places = threading.BoundedSemaphore(MOST_WAITING)

    def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return self.submit(job, *args, **kwargs).result()
        except BrokenExecutor:
            raise _failed() from None

    def submit(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        if not self._places.acquire(blocking=False):
            raise Problem(429, "busy", _("The laptop is busy. Try again in a moment."))
        task = partial(_in_language, language(), partial(job, *args, **kwargs))
        try:
            future = self._start(task)
        except (OSError, BrokenExecutor):  # no process could be started
            self._places.release()
            raise _failed() from None
        future.add_done_callback(lambda done: self._places.release())
        return future

    def stop(self) -> None:
        """At once: whatever they were making can be asked for again."""
        with self._lock:
            self._stopped = True
        if self._pool:
            for process in multiprocessing.active_children():
                process.kill()
            self._pool.shutdown()

    def _start(self, task: Callable[[], T]) -> Future[T]:
        with self._lock:
            if self._stopped:
                raise BrokenExecutor
            if self._pool:
                with suppress(BrokenExecutor), _deaf_to_ctrl_c():
                    return self._pool.submit(task)
            self._pool = _new_pool()
            with _deaf_to_ctrl_c():
                return self._pool.submit(task)


def _failed() -> Problem:
    message = _("The laptop could not finish that. It may be short of memory: try again.")
    return Problem(503, "worker_failed", message)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A worker that starts meanwhile inherits this, until it has settled in."""
    with ExitStack() as restoring:
        if sys.platform != "win32":
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            restoring.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


def _new_pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(PROCESSES, multiprocessing.get_context("spawn"), _settle_in)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server
    if hasattr(os, "nice"):
        os.nice(19)
    threading.Thread(target=_leave_with_the_server, daemon=True).start()


def _leave_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)


def _in_language(lang: str, job: Callable[[], T]) -> T:
    with speaking(lang):
        return job()
