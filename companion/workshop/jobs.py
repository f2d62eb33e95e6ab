"""PDFs that take a while. A page starts one, follows its progress, and then fetches it."""

import contextvars
import os
import tempfile
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from pathlib import Path

from companion import tokens
from companion.problem import Problem
from companion.workers import Workers
from wprint.i18n import _
from wprint.kit.options import PrintOptions
from wprint.workshop.party import Party

KEPT = 4


@dataclass
class Job:
    name: str  # of the file
    next_page: str | None
    gauge: Path  # a file that the worker keeps as many bytes long as the percentage done
    made: Future[tuple[bytes, str]] = field(default_factory=Future)  # the PDF, and its summary

    @property
    def percent(self) -> int:
        try:
            return self.gauge.stat().st_size
        except OSError:
            return 100


class Jobs:
    """One at a time, which leaves a worker free for the tables' photos and booklets."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._jobs: dict[str, Job] = {}
        self._lock = threading.Lock()

    def start(
        self,
        parties: Sequence[Party],
        printing: PrintOptions,
        then: Callable[[], None],
        *,
        next_page: str | None = None,
    ) -> str:
        """`then` is called only if the PDF was made, and before anyone can fetch it."""
        with self._lock:
            if not all(job.made.done() for job in self._jobs.values()):
                message = _("The laptop is making another PDF. Try again when it is done.")
                raise Problem(409, "already_printing", message)
            handle, gauge = tempfile.mkstemp(prefix="wprint-progress-")
            os.close(handle)
            name = "wprint-cards.pdf" if printing.only else "wprint-workshop.pdf"
            job_id, job = tokens.new_token(), Job(name, next_page, Path(gauge))
            self._jobs = dict([*self._jobs.items(), (job_id, job)][-KEPT:])

        def see_through() -> None:
            try:
                made = self._workers.run(_make, parties, printing, job.gauge)
                then()
                job.made.set_result(made)
            except Exception as error:  # whoever asks after the job is told
                job.made.set_exception(error)
            finally:
                job.gauge.unlink(missing_ok=True)

        in_this_language = contextvars.copy_context().run
        threading.Thread(target=in_this_language, args=[see_through], daemon=True).start()
        return job_id

    def find(self, job_id: str) -> Job:
        if job_id not in self._jobs:
            message = _("That PDF is no longer kept. Print it again from its workshop’s page.")
            raise Problem(404, "no_such_job", message)
        return self._jobs[job_id]


def seating_plan(parties: Sequence[Party], printing: PrintOptions) -> bytes:
    """For a worker."""
    from wprint.workshop.pack import make_seating_plan  # the server itself never loads reportlab

    return make_seating_plan(parties, printing)


def _make(parties: Sequence[Party], printing: PrintOptions, gauge: Path) -> tuple[bytes, str]:
    from wprint.workshop.pack import make_pack

    def progress(done: int, pages: int) -> None:
        os.truncate(gauge, 100 * done // pages)

    kit = make_pack(parties, printing, stand_in=True, progress=progress)
    return kit.pdf, kit.summary
