"""Running a workshop's timed plan: each step becomes the room's line and clock."""

from msgspec import structs

from companion.model import wallclock
from companion.model.errors import Problem
from companion.services.room import FORGOTTEN_AFTER, Room, RoomState
from companion.services.workshops.record import Progress, WorkshopRecord, amend_record, changing
from companion.store.database import Database
from wprint.games.clock import Millis, Timing
from wprint.games.refusal import Malformed
from wprint.i18n import _
from wprint.text import tidy
from wprint.workshop.timed_plan import Step, plan_text

MINUTE: Millis = 60_000


def set_plan(
    database: Database, workshop_id: str, steps: tuple[Step, ...], was: str | None
) -> None:
    """`was` is the text that the sender edited."""
    with changing(database, workshop_id) as record:
        if was is not None and tidy(was) != tidy(plan_text(record.plan)):
            message = _("Someone changed the plan meanwhile. Close this, and open it again.")
            raise Problem(409, "moved_on", message)
        amend_record(database, workshop_id, plan=steps, progress=_progress_in(steps, record))


def _progress_in(steps: tuple[Step, ...], record: WorkshopRecord) -> Progress | None:
    """The step under way is found again by its line, or else keeps its number."""
    progress = record.progress
    if not progress or progress.step >= len(record.plan):
        return None
    line = record.plan[progress.step].line
    alike = (index for index, step in enumerate(steps) if step.line == line)
    found = min(alike, key=lambda index: abs(index - progress.step), default=progress.step)
    return structs.replace(progress, step=found) if found < len(steps) else None


def start_step(database: Database, room: Room, workshop_id: str, step: int) -> None:
    """The step after the last ends the plan. Asking for the step under way changes nothing."""
    with changing(database, workshop_id) as record:
        now, before = wallclock.now(), record.progress
        if step > len(record.plan) or not record.plan:
            raise Malformed("bad_value", field="step")
        if is_running(record, room.state, workshop_id) and before and before.step == step:
            return
        behind = 0
        if before and step == before.step + 1 and now - before.since < FORGOTTEN_AFTER:
            behind = before.behind + now - before.since - record.plan[before.step].minutes * MINUTE
        amend_record(database, workshop_id, progress=Progress(step, now, behind))
        if step == len(record.plan):
            room.change(message="", clock=None, plan_of=None)
        else:
            minutes, line = record.plan[step]
            clock = Timing("room", minutes * 60, running=True, occasion=None).set(now)
            room.change(message=line, clock=clock, plan_of=workshop_id)


def is_running(record: WorkshopRecord, room: RoomState, workshop_id: str) -> bool:
    """Whether the room's clock is that of this workshop's step."""
    under_way = record.progress and record.progress.step < len(record.plan)
    return bool(under_way and room.clock and room.plan_of == workshop_id)


def minutes_behind(record: WorkshopRecord, room: RoomState, workshop_id: str) -> int | None:
    """If this step ends when its clock does, or now if that is past. Negative for ahead."""
    if not (is_running(record, room, workshop_id) and record.progress and room.clock):
        return None
    now, progress = wallclock.now(), record.progress
    taken = now + room.clock.left(now) - progress.since
    return round((progress.behind + taken) / MINUTE) - record.plan[progress.step].minutes
