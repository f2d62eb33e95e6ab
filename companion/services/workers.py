"""The one queue for slow work, such as PDFs and photos."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Literal, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

# Each lane has a worker of its own, so that kits and packs never hold up a table's photo.
Lane = Literal["short", "long"]


class Workers:
    """Does each job at once, in this process. The server's subclass uses other processes."""

    def run(self, lane: Lane, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return self.submit(lane, partial(job, *args, **kwargs)).result()

    def submit(self, lane: Lane, job: Callable[[], T]) -> Future[T]:
        """Queue a job that can be pickled. It runs in the caller's language."""
        future: Future[T] = Future()
        try:
            future.set_result(job())
        except Exception as error:
            future.set_exception(error)
        return future
