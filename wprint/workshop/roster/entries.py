"""Judges each row of a list: who it names, or why it is passed over."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from wprint.i18n import _
from wprint.workshop.roster import cells
from wprint.workshop.roster.header import ParsedList, names_a_column
from wprint.workshop.roster.headings import Kind, folded
from wprint.workshop.roster.rows import Row, mostly

_SURNAME_FIRST = re.compile(r"^([^,]+?) ?, ?(?![JS]r\b)([^,]+)$")
_ID = re.compile(r"\d{4}|\d\d[ :/-]\d|[A-Za-z]\d")  # or a phone number, but no mark out of 100


@dataclass
class Entry:
    row: Row
    text: str  # the name as the list has it
    name: str
    notes: list[str] = field(default_factory=list)  # what stood beside the name, and means nothing
    table: str | None = None
    keeper: bool = False
    seated: bool = False
    reason: str = ""  # why it is passed over, or what to check if it is seated
    is_corrected: bool = False


def read_entries(parsed: ParsedList, columns: list[int]) -> list[Entry]:
    titles = [(row, " ".join(row.filled)) for row in parsed.titles]
    entries = [Entry(row, text, text, reason=_("a title or a note")) for row, text in titles]
    entries += _judged(parsed, columns)
    seated = [entry for entry in entries if entry.seated]
    uses = Counter(entry.name.casefold() for entry in seated)
    for entry in seated:
        is_shared = uses[entry.name.casefold()] > 1
        if is_shared and entry.notes and len(entry.notes[0]) < 10:  # “Emma (B)” and “Emma (K)”
            entry.name += f" ({entry.notes.pop(0)})"
        entry.reason = _doubt(entry, parsed) or _("same name as another row") * is_shared
    return entries


def _judged(parsed: ParsedList, columns: list[int]) -> Iterator[Entry]:
    table, is_over, seen = None, False, dict[tuple[str, ...], Entry]()
    marks = list(_identifying_columns(parsed, columns))
    is_wide = mostly(parsed.body, lambda row: row.filled[1:])
    is_turned = mostly(parsed.values(columns[0]), lambda cell: "," in cells.bare_name(cell))
    for index, row in enumerate(parsed.body):
        first, *others = row.filled
        if not others and (announced := cells.table_announced(first)):
            table, is_over = announced, False
            continue
        entry = _entry(row, columns, parsed)
        entry.table = entry.table or table
        if is_turned or "@" in entry.text:
            entry.name = _SURNAME_FIRST.sub(r"\2 \1", entry.name)
        identity = folded(entry.name), *cells.EMAIL.findall(" ".join(row.cells).casefold())[:1]
        is_over = is_over or _ends_the_list(parsed, index)
        is_note = cells.is_note(entry.text) or names_a_column(Row(0, [*map(row.cell, columns)]))
        is_caption = is_wide and not others and not cells.looks_like_name(first)
        said_no = any(map(cells.is_no, parsed.under(row, Kind.ANSWER)))
        statuses = parsed.under(row, Kind.ANSWER, Kind.STATUS) if parsed.header else others
        is_off = said_no or any(map(cells.says_not_coming, [entry.text, *statuses]))
        lacks = sum(not row.cell(at) or mark not in row.cell(at) for at, mark in marks)
        reasons = {
            _("no name"): not entry.name,
            _("a title or a note"): is_note or is_caption,
            _("declined or cancelled"): is_off,
            _("same name and email as an earlier row"): identity[1:] and identity in seen,
            _("below the end of the list"): is_over,
            _("lacks what nearly all other rows have"): lacks > 1,
        }
        entry.reason = next(filter(reasons.get, reasons), "")
        if not entry.reason:
            entry.seated, seen[identity] = True, entry
        elif said_no and identity[1:] and (earlier := seen.pop(identity, None)):
            earlier.seated, earlier.reason = False, entry.reason  # the later answer stands
        yield entry


def _entry(row: Row, columns: list[int], parsed: ParsedList) -> Entry:
    written = list(filter(None, map(row.cell, columns)))
    parts = [cells.name_and_notes(cell, parsed.keeper_titles) for cell in written]
    name = " ".join(part for part, _notes in parts if part)
    notes = [note for _part, notes in parts for note in notes]
    asides = notes if parsed.header else [*notes, *row.filled[1:]]
    ticks = parsed.under(row, Kind.KEEPER)
    roles = [*asides, *ticks, *parsed.under(row, Kind.ROLE)]
    is_keeper = any(map(cells.is_yes, ticks)) or any(map(parsed.is_keeper_title, roles))
    tables = [*map(cells.table_label, parsed.under(row, Kind.TABLE))]
    table = next(filter(None, [*tables, *map(cells.table_announced, asides)]), None)
    notes = [n for n in notes if not (parsed.is_keeper_title(n) or cells.table_announced(n))]
    return Entry(row, " ".join(written) or row.filled[0], name, notes, table, is_keeper)


def _doubt(entry: Entry, parsed: ParsedList) -> str:
    ticks = map(cells.is_yes, parsed.under(entry.row, Kind.KEEPER))
    words = entry.row.filled if entry.row is parsed.body[0] and not parsed.header else []
    doubts = {
        _("may be a row of headings"): words[1:] and all(map(cells.looks_like_name, words)),
        _("may not be a name"): "," in entry.name or not cells.looks_like_name(entry.name),
        _("may not be coming"): cells.says_not_coming(" ".join(entry.row.cells)[:500]),
        _("hidden in the spreadsheet"): entry.row.hidden,
        _("neither yes nor no in the keeper’s column"): None in ticks and not entry.keeper,
        _("read without what is beside the name"): entry.notes,
    }
    return next(filter(doubts.get, doubts), "")


def _identifying_columns(parsed: ParsedList, names: list[int]) -> Iterator[tuple[int, str]]:
    """The columns that tell nearly everyone apart, each with a mark that its cells must hold."""
    for column in parsed.columns if len(parsed.body) > 3 else ():
        values, nearly_all = parsed.values(column), 0.75 * (len(parsed.body) - 1)
        if sum("@" in value for value in values) >= nearly_all:
            yield column, "@"
        elif len(values if column in names else set(filter(_ID.search, values))) >= nearly_all:
            yield column, ""


def _ends_the_list(parsed: ParsedList, index: int) -> bool:
    """Whether this row heads a waiting list or, after a gap, begins another table or a footer."""
    row, (first, *others) = parsed.body[index], parsed.body[index].filled
    if not others and cells.heads_absentees(first):
        return True
    has_sections = not parsed.body[0].filled[1:]  # or it has a single column
    if not parsed.header or has_sections or row.number <= parsed.body[max(index - 1, 0)].number + 1:
        return False
    heads_more = any(below.filled[1:] for below in parsed.body[index + 1 : index + 2])
    is_new_header = names_a_column(row) and row.cells != parsed.header.cells
    return is_new_header or (not others and (heads_more or len(first.split()) > 4))
