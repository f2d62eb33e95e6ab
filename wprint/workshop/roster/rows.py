"""The rows that every format of list comes down to, and how large a list may be."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from wprint.errors import WprintError
from wprint.i18n import _
from wprint.text import tidy

MOST_BYTES = 5 * 1024 * 1024
MOST_PEOPLE = 800
MOST_COLUMNS = 200
CELL_LENGTH = 200  # cells are cut to this length, which is ample for a name

_MOST_ROWS = 2 * MOST_PEOPLE  # leaves room for titles, totals and cancelled tickets
_MOST_ROWS_SEEN = 5_000  # counts wordless rows too, as in a form numbered past its last name


@dataclass(frozen=True)
class Row:
    number: int  # from 1, as a spreadsheet shows it
    cells: tuple[str, ...]
    hidden: bool = False

    @classmethod
    def of(cls, number: int, cells: Sequence[str], *, hidden: bool = False) -> "Row":
        tidied = (cell and tidy(cell.strip()[:CELL_LENGTH]) for cell in cells[:MOST_COLUMNS])
        return cls(number, tuple(tidied), hidden)

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class Worksheet:
    rows: list[Row]
    title: str | None = None  # set only if the workbook has several worksheets


def written_rows(rows: Iterable[Row]) -> list[Row]:
    """Keep the rows that hold a word. Stop with an error as soon as there are too many."""
    kept = []
    for count, row in enumerate(rows):
        if any(map(str.isalpha, "".join(row.cells))):
            kept.append(row)
        if len(kept) > _MOST_ROWS or count > _MOST_ROWS_SEEN:
            raise too_many_people()
    return kept


def too_many_people() -> WprintError:
    return WprintError(
        _(
            "The list has more than {most} people, the most for one workshop. Split it, and make "
            "a workshop of each part.",
            most=MOST_PEOPLE,
        )
    )
