"""What is stored of a workshop besides its tables: choices, absences and the plan's progress."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from msgspec import Struct, structs

from companion.store.database import Connection, Database
from companion.store.settings import WORKSHOP_PREFIX, read_setting, read_settings, write_setting
from wprint.errors import WprintError
from wprint.games.clock import Millis
from wprint.kit.options import PrintOptions
from wprint.kit.printer import usual_options
from wprint.workshop.choices import WorkshopChoices
from wprint.workshop.timed_plan import Step

_PRINTER = ("paper", "size", "duplex", "mono")
_changing = threading.RLock()


class Absence(Struct, frozen=True):
    id: str
    name: str
    phone: bytes
    label: str  # of their table
    round: int
    place: int
    stand_in: str  # the id of a scribe who took that place


class Progress(Struct, frozen=True):
    step: int  # the one under way; past the last, once the plan is over
    since: Millis
    behind: Millis  # when it began


class WorkshopRecord(Struct, frozen=True):
    """Stored as JSON: a new field needs a default."""

    printing: dict[str, Any] = {}
    house: dict[str, Any] = {}
    table_size: int | None = None
    pocket: str = ""
    plan: tuple[Step, ...] = ()
    progress: Progress | None = None
    absent: tuple[Absence, ...] = ()
    closed: dict[str, str] = {}  # by code, the label of each table that was closed, and so deleted
    put_away: bool | None = None  # None for a workshop from before there were records

    def choosing(self, choices: WorkshopChoices) -> "WorkshopRecord":
        """The address and `only` are for one print, and are not kept."""
        printing = asdict(replace(choices.printing, url="", only=()))
        printing["fonts"] = [str(path.resolve()) for path in choices.printing.fonts]
        return structs.replace(
            self,
            printing=printing,
            house=dict(choices.house),
            table_size=choices.table_size,
            plan=choices.plan,
            pocket=choices.pocket,
        )


def read_record(database: Database, workshop_id: str) -> WorkshopRecord:
    return read_setting(database, WORKSHOP_PREFIX + workshop_id, WorkshopRecord) or WorkshopRecord()


def read_records(database: Database) -> dict[str, WorkshopRecord]:
    return read_settings(database, WORKSHOP_PREFIX, WorkshopRecord)


def write_record(db: Connection, workshop_id: str, record: WorkshopRecord) -> None:
    write_setting(db, WORKSHOP_PREFIX + workshop_id, record)


@contextmanager
def changing(database: Database, workshop_id: str) -> Iterator[WorkshopRecord]:
    """The latest record. Nobody else changes any workshop until the block ends."""
    with _changing:
        yield read_record(database, workshop_id)


def amend_record(database: Database, workshop_id: str, **fields: object) -> None:
    with changing(database, workshop_id) as record:
        amended = structs.replace(record, **fields)
        database.write(lambda db: write_record(db, workshop_id, amended))


def remember_choices(database: Database, workshop_id: str, choices: WorkshopChoices) -> None:
    with changing(database, workshop_id) as record:
        database.write(lambda db: write_record(db, workshop_id, record.choosing(choices)))


def remember_printer(db: Connection, printing: PrintOptions) -> None:
    write_setting(db, "printing", {name: getattr(printing, name) for name in _PRINTER})


def last_printing(database: Database, **remembered: Any) -> PrintOptions:
    """The printer of the last pack, under what one workshop remembers. Lost fonts are left out."""
    settings = (read_setting(database, "printing", dict[str, Any]) or {}) | remembered
    try:
        printing = replace(usual_options(), **settings)
    except (WprintError, TypeError, ValueError):
        return usual_options()
    return replace(printing, fonts=tuple(filter(Path.is_file, printing.fonts)))
