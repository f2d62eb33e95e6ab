"""Finds where a list begins: its row of headings, or else its first name."""

from dataclasses import dataclass
from functools import cached_property

from wprint.workshop.roster.cells import has_bullet, is_title, looks_like_name, table_announced
from wprint.workshop.roster.headings import (
    NAMES,
    ColumnKind,
    Confidence,
    Meaning,
    folded,
    meaning_of,
)
from wprint.workshop.roster.rows import Row

_TOP_ROWS = 30


@dataclass(frozen=True)
class ParsedList:
    """A worksheet's rows, split into titles, the row of headings and the body."""

    titles: list[Row]
    header: Row | None
    body: list[Row]

    @cached_property
    def meanings(self) -> dict[int, Meaning]:
        """By column, each heading that we understand."""
        meanings = map(meaning_of, self.header.cells if self.header else ())
        return {column: meaning for column, meaning in enumerate(meanings) if meaning}

    @cached_property
    def columns(self) -> list[int]:
        """The indexes of the columns that are not empty."""
        return sorted({index for row in self.body for index, cell in enumerate(row.cells) if cell})

    @property
    def has_name_heading(self) -> bool:
        return any(meaning.kind in NAMES for meaning in self.meanings.values())

    def heading(self, column: int) -> str:
        return self.header.cell(column) if self.header else ""

    def values(self, column: int) -> list[str]:
        return [row.cell(column) for row in self.body if row.cell(column)]

    def column_of(self, kind: ColumnKind) -> int | None:
        return next((i for i, meaning in self.meanings.items() if meaning.kind is kind), None)


def parse_list(rows: list[Row], wanted_heading: str | None = None) -> ParsedList:
    top = rows[:_TOP_ROWS]
    scores = [_header_score(top, index, wanted_heading) for index in range(len(top))]
    if scores and max(scores)[0]:
        index = scores.index(max(scores))
        return ParsedList(rows[:index], rows[index], rows[index + 1 :])
    start = _title_count(top)
    if _heads_other_kinds(top[start:]):
        return ParsedList(rows[:start], rows[start], rows[start + 1 :])
    return ParsedList(rows[:start], None, rows[start:])


def _header_score(top: list[Row], index: int, wanted_heading: str | None) -> tuple[int, int]:
    """Score a row as the header: by how many of its cells are headings, then by its width."""
    row = top[index]
    known = {i: meaning for i, cell in enumerate(row.cells) if (meaning := meaning_of(cell))}
    is_wanted = wanted_heading is not None and wanted_heading.casefold() in [
        cell.casefold() for cell in row.filled if not cell.isdigit()
    ]
    if not is_wanted and not any(map(_is_unmistakable, known.values())):
        # “Guest”, “Croupier” or “Last” may just as well stand in someone's own row.
        follows_names = any(
            len(above.filled) >= len(row.filled) and not is_title(above.filled[0])
            for above in top[:index]
        )
        recurs = any(
            folded(below.cell(i)) == folded(row.cells[i])
            for i in known
            for below in top[index + 1 :]
        )
        holds_data = any("@" in cell or cell.isdigit() for cell in row.cells)
        if holds_data or (len(known) < 2 and (follows_names or recurs)):
            return 0, 0
    return len(known) + is_wanted, len(row.filled)


def _is_unmistakable(meaning: Meaning) -> bool:
    return (
        meaning.kind in NAMES - {ColumnKind.LAST_NAME}
        and meaning.confidence is not Confidence.VAGUE
    )


def _title_count(top: list[Row]) -> int:
    """How many rows stand above the first name, in a list that has no headings."""
    is_bulleted = sum(has_bullet(row.filled[0]) for row in top) > len(top) / 2
    is_wide = sum(len(row.filled) > 2 for row in top) > len(top) / 2
    for count, row in enumerate(top):
        first, *others = row.filled
        if table_announced(first) or (is_bulleted and has_bullet(first)):
            return count
        if others or not (is_title(first) or is_bulleted or is_wide):
            return count
    return 0


def _heads_other_kinds(rows: list[Row]) -> bool:
    """Whether the first row has only words, one of them above a column of numbers or addresses."""
    if len(rows) < 3 or not all(map(looks_like_name, rows[0].filled)):
        return False
    return any(
        all("@" in row.cell(column) or row.cell(column)[:1].isdigit() for row in rows[1:])
        for column, cell in enumerate(rows[0].cells)
        if cell and len(rows[0].filled) > 1
    )
