"""A workshop is the tables whose info names it, and a record beside them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from companion.model.errors import Problem
from companion.model.table import Table, TableInfo
from companion.services.tables import Tables
from companion.services.workshops.record import (
    WorkshopRecord,
    last_printing,
    read_record,
    read_records,
)
from companion.store.database import Database
from companion.store.rows import TableRow
from wprint.errors import WprintError
from wprint.i18n import _
from wprint.workshop.choices import WorkshopChoices


@dataclass(frozen=True)
class Workshop:
    id: str
    info: TableInfo  # of a table of its latest round, for what they all share
    record: WorkshopRecord
    codes: tuple[str, ...]  # by round, then by table, then in the order played
    current: tuple[str, ...]  # the game that is now at each table
    people: int

    @property
    def title(self) -> str:
        return self.info.occasion or self.info.listing.title

    @property
    def path(self) -> str:
        return f"/host/workshops/{self.id}"


def summaries(tables: Tables) -> list[TableRow]:
    """Oldest first. A table whose game cannot even be named counts as damaged."""
    return [one if _is_named(one) else replace(one, info=None) for one in tables.summaries()]


def workshops(stored: Iterable[TableRow], records: Mapping[str, WorkshopRecord]) -> list[Workshop]:
    """Newest first."""
    found: dict[str, dict[str, TableInfo]] = {}
    for summary in stored:
        if summary.info and summary.info.workshop:
            found.setdefault(summary.info.workshop, {})[summary.code] = summary.info
    return [
        _workshop(name, tables, records.get(name, WorkshopRecord()))
        for name, tables in reversed(found.items())
    ]


def find_workshop(tables: Tables, workshop_id: str) -> Workshop:
    own = (row for row in tables.summaries() if row.info and row.info.workshop == workshop_id)
    record = read_record(tables.database, workshop_id)
    for workshop in workshops(filter(_is_named, own), {workshop_id: record}):
        return workshop
    raise Problem(404, "no_such_workshop", _("There is no such workshop. Was it deleted?"))


def opened(tables: Tables, codes: Iterable[str]) -> list[Table]:
    """Those of these tables that can be opened. If none can, raises the reason."""
    found, problem = [], None
    for code in codes:
        try:
            found.append(tables.get(code))
        except Problem as error:
            problem = error
    if problem and not found:
        raise problem
    return found


def choices_of(database: Database, info: TableInfo) -> WorkshopChoices:
    """What was chosen for the workshop of this table."""
    record = read_record(database, info.workshop or "")
    remembered = record.printing | {"title": info.occasion, "lang": info.lang}
    printing = last_printing(database, **remembered)
    return WorkshopChoices(printing, record.house, record.table_size, record.plan, record.pocket)


def workshop_that_closed(database: Database, code: str) -> str | None:
    records = read_records(database).items()
    return next((name for name, record in records if code in record.closed), None)


def table_of_phone(tables: Tables, workshop_id: str, token_hash: bytes) -> Table | None:
    """Where this phone's owner sits now."""
    current = opened(tables, find_workshop(tables, workshop_id).current)
    return next((table for table in current if table.place_of(token_hash) is not None), None)


def _is_named(summary: TableRow) -> bool:
    try:
        return bool(summary.info and summary.info.listing.title)
    except (WprintError, LookupError):
        return False


def _workshop(name: str, tables: dict[str, TableInfo], record: WorkshopRecord) -> Workshop:
    labels = list(dict.fromkeys(info.label for info in tables.values()))
    codes = sorted(tables, key=lambda code: (tables[code].round, labels.index(tables[code].label)))
    last, followed = tables[codes[-1]], {*tables, *record.closed}
    current = [
        code
        for code in codes
        if tables[code].round == last.round and tables[code].successor not in followed
    ] or codes[-1:]
    people = sum(len(tables[code].people) for code in current)
    return Workshop(name, tables[current[0]], record, tuple(codes), tuple(current), people)
