"""The rows that every format of list comes down to, and how large a list may be."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from wprint.errors import WprintError
from wprint.i18n import _
from wprint.text import tidy

MOST_BYTES = 5 * 1024 * 1024
MOST_PEOPLE = 800
MOST_COLUMNS = 200
MOST_ROWS = 5_000  # counts wordless rows too, as in a form numbered past its last name
CELL_LENGTH = 200  # cells are cut to this length, which is ample for a name
LINE_LENGTH = 1_000  # a row's only cell may name a whole table


class Row(NamedTuple):
    number: int  # from 1, as a spreadsheet shows it
    cells: Sequence[str]
    hidden: bool = False

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Worksheet(NamedTuple):
    rows: list[Row]
    title: str | None = None  # set only if the workbook has several worksheets
    has_typed_commas: bool = False  # `Moreau, Élise`, where a program would put no space


def written_rows(rows: Iterable[Row]) -> list[Row]:
    """Tidy the rows that hold a word. Stop with an error as soon as there are too many."""
    kept = []
    for count, row in enumerate(rows):
        length = LINE_LENGTH if len(row.filled) == 1 else CELL_LENGTH
        cells = [cell and tidy(cell.strip()[:length]) for cell in row.cells[:MOST_COLUMNS]]
        if any(map(str.isalpha, "".join(cells))):
            kept.append(row._replace(cells=cells))
        if len(kept) > 2 * MOST_PEOPLE or count > MOST_ROWS:  # room for totals and cancellations
            raise too_many_people()
    return kept


def column_index(reference: str) -> int:
    """Return the column's index, from 0, for a reference such as `C` or `AB12`."""
    letters = reference[:3].rstrip("0123456789").upper()
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(letters[::-1])) - 1


def mostly(values: Sequence[Any], test: Callable[[Any], object]) -> bool:
    return sum(bool(test(value)) for value in values) > len(values) / 2


def too_many_people() -> WprintError:
    message = _("The list has more than {most} people. Split it into several workshops.")
    return WprintError(message.format(most=MOST_PEOPLE))
