"""A workshop is the tables whose info names it. Nothing else is stored of it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from companion.model.errors import Problem
from companion.model.table import TableInfo
from companion.services.tables import Tables
from companion.store.rows import TableRow
from wprint.errors import WprintError
from wprint.i18n import _


@dataclass(frozen=True)
class Workshop:
    id: str
    info: TableInfo  # its first table's, for what they all share
    codes: tuple[str, ...]  # table by table, each one's games in the order played
    current: tuple[str, ...]  # without those whose players started again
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


def workshops(stored: Iterable[TableRow]) -> list[Workshop]:
    """Newest first."""
    found: dict[str, dict[str, TableInfo]] = {}
    for summary in stored:
        if summary.info and summary.info.workshop:
            found.setdefault(summary.info.workshop, {})[summary.code] = summary.info
    return [_workshop(name, tables) for name, tables in reversed(found.items())]


def find_workshop(tables: Tables, workshop_id: str) -> Workshop:
    for workshop in workshops(summaries(tables)):
        if workshop.id == workshop_id:
            return workshop
    raise Problem(404, "no_such_workshop", _("There is no such workshop. Was it deleted?"))


def _is_named(summary: TableRow) -> bool:
    try:
        return bool(summary.info and summary.info.listing.title)
    except (WprintError, LookupError):
        return False


def _workshop(name: str, tables: dict[str, TableInfo]) -> Workshop:
    labels = list(dict.fromkeys(info.label for info in tables.values()))
    codes = sorted(tables, key=lambda code: labels.index(tables[code].label))
    current = [code for code in codes if not tables[code].successor] or codes[-1:]
    first = tables[codes[0]]
    keepers = len(current) if first.listing.keeper_title else 0
    others = sum(len(tables[code].players) + len(tables[code].scribes) for code in current)
    return Workshop(name, first, tuple(codes), tuple(current), keepers + others)
