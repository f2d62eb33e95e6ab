"""Finds where a list begins: its row of headings, or else its first name."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise

from wprint.workshop.roster import cells, headings
from wprint.workshop.roster.headings import NAMES, Confidence, Kind, Meaning, folded, meaning_of
from wprint.workshop.roster.rows import Row, Worksheet, mostly, written_rows

_TOP_ROWS = 30


@dataclass(frozen=True)
class ParsedList:
    """A worksheet's rows, split into titles, the row of headings and the body."""

    sheet: Worksheet
    titles: list[Row]
    header: Row | None
    body: list[Row]
    keeper_titles: frozenset[str]  # folded

    @cached_property
    def meanings(self) -> dict[int, Meaning]:
        own = [at for at in self.columns if self.is_keeper_title(self.heading(at))]
        return _meanings(self.header or Row(0, ())) | dict.fromkeys(own, Meaning(Kind.KEEPER))

    @cached_property
    def columns(self) -> list[int]:
        """The indexes of the columns that are not empty."""
        return sorted({index for row in self.body for index, cell in enumerate(row.cells) if cell})

    def heading(self, column: int) -> str:
        return self.header.cell(column) if self.header else ""

    def values(self, column: int) -> list[str]:
        return [row.cell(column) for row in self.body if row.cell(column)]

    def holding(self, *kinds: Kind) -> list[int]:
        return [column for column, meaning in self.meanings.items() if meaning.kind in kinds]

    def under(self, row: Row, *kinds: Kind) -> list[str]:
        return [row.cell(column) for column in self.holding(*kinds)]

    def is_keeper_title(self, cell: str) -> bool:
        return folded(cell) in self.keeper_titles


def parse_list(sheet: Worksheet, wanted_heading: str, keeper_title: str) -> ParsedList:
    rows = written_rows(_stacked(sheet.rows))
    top = rows[:_TOP_ROWS]
    scores = [_header_score(top, index, wanted_heading) for index in range(len(top))]
    has_header = bool(scores) and max(scores)[0] > 0
    start = scores.index(max(scores)) if has_header else _title_count(top)
    header = rows[start] if has_header or _heads_other_kinds(top[start:]) else None
    titles = headings.KEEPER_TITLES | {folded(keeper_title)} - {""}
    return ParsedList(sheet, rows[:start], header, rows[start + bool(header) :], titles)


def names_a_column(row: Row) -> bool:
    """Whether a cell is a heading for names, and could not be someone's own, as “Guest” could."""
    sure = {kind for kind, how in _meanings(row).values() if how is not Confidence.VAGUE}
    return not sure.isdisjoint(NAMES - {Kind.LAST})


def _meanings(row: Row) -> dict[int, Meaning]:
    return {at: known for at, cell in enumerate(row.cells) if cell and (known := meaning_of(cell))}


def _stacked(rows: list[Row]) -> Iterator[Row]:
    """Rewrite tables that stand side by side, or take a line each, as names under `Table 1:`."""
    across: dict[int, list[Row]] = {}
    for row in rows:
        first, *others = row.filled
        if others and all(map(cells.table_announced, row.filled)):
            yield from chain(*across.values())
            across = {column: [] for column, cell in enumerate(row.cells) if cell}
        if across:
            table = across[min(across)]
            for column, cell in enumerate(row.cells):
                table = across.get(column, table)
                table += [Row(row.number, [cell], row.hidden)] if cell else []
        elif not others and (line := cells.TABLE_AND_NAMES.fullmatch(first)):
            names = cells.split_names(line[2])
            yield from (Row(row.number, [cell]) for cell in [f"{line[1]}:", *names])
        elif cells.table_announced(first) and sum(map(cells.looks_like_name, others)) > 2:
            yield from (row._replace(cells=[cell]) for cell in row.filled)
        else:
            yield row
    yield from chain(*across.values())


def _header_score(top: list[Row], index: int, wanted_heading: str) -> tuple[int, int]:
    """Score a row as the header. Any two headings beside one for names are as good as more."""
    row, known, below = top[index], _meanings(top[index]), top[index + 1 :]
    is_wanted = wanted_heading.casefold() in [c.casefold() for c in row.filled if not c.isdigit()]
    if known and not is_wanted and not names_a_column(row):
        # “Guest”, “Croupier” or “Last” may just as well stand in someone's own row.
        after_names = any(len(r.filled) >= len(row.filled) for r in top[_title_count(top) : index])
        recurs = any(folded(r.cell(at)) == folded(row.cells[at]) for at in known for r in below)
        holds_data = any("@" in cell or cell.isdigit() for cell in row.cells)
        if holds_data or (len(known) < 2 and (after_names or recurs)):
            return 0, 0
    score = min(len(known), 2) + is_wanted + any(kind in NAMES for kind, _how in known.values())
    return score, len(row.filled) if score < 3 else 0


def _title_count(top: list[Row]) -> int:
    """How many rows stand above the first name, in a list that has no headings."""
    is_bulleted = mostly(top, lambda row: cells.BULLET.match(row.filled[0]))
    is_wide = mostly(top, lambda row: row.filled[2:])
    gaps = [at for at in range(1, len(top)) if top[at].number > top[at - 1].number + 1]
    # A line or two that a gap sets apart from a much longer run is a title.
    apart = next((at for at, end in pairwise([*gaps, len(top)]) if at < 3 and end > 3 * at), 0)
    apart = apart or sum(bool(cells.table_announced(row.filled[0])) for row in top[1:2])
    for count, (first, *others) in enumerate(row.filled for row in top):
        if others or "@" in first or cells.table_announced(first):
            return count
        is_title = count < apart or is_wide or cells.is_title(first)
        if cells.BULLET.match(first) if is_bulleted else not is_title:
            return count
    return 0


def _heads_other_kinds(rows: list[Row]) -> bool:
    """Whether the first row has only words, one of them above a column of numbers or addresses."""
    words = rows[0].filled if len(rows) > 2 else []
    if len(words) < 2 or not all(map(cells.looks_like_name, words)):
        return False
    columns = ([row.cell(at) for row in rows[1:]] for at, cell in enumerate(rows[0].cells) if cell)
    return any(all("@" in cell or cell[:1].isdigit() for cell in column) for column in columns)
