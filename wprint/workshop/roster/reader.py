"""Reads a list of participants as it really comes: a workbook, an export, or typed lines."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wprint.errors import WprintError
from wprint.games.limits import NAME
from wprint.i18n import _
from wprint.text import tidy
from wprint.workshop.roster import cells as cells
from wprint.workshop.roster import remarks as remarks
from wprint.workshop.roster.columns import AmbiguousNameColumn, name_columns
from wprint.workshop.roster.formats import worksheets
from wprint.workshop.roster.header import ParsedList, parse_list
from wprint.workshop.roster.headings import NAMES, ColumnKind, Confidence, meaning_of
from wprint.workshop.roster.rows import CELL_LENGTH, MOST_BYTES, MOST_PEOPLE, Row, too_many_people

__all__ = ["MOST_BYTES", "MOST_PEOPLE", "AmbiguousNameColumn", "Person", "Roster", "read_roster"]

_SURNAME_FIRST = re.compile(r"([^,]+?) ?, ?(?![JS]r\b)([^,]+)")


@dataclass(frozen=True)
class Person:
    name: str
    table: str | None = None  # a number such as "3", or a label such as "Blue"
    keeper: bool = False


@dataclass(frozen=True)
class Roster:
    people: tuple[Person, ...]
    remarks: tuple[str, ...] = ()  # whole sentences, to show beside the names


def read_roster(data: bytes, *, name_column: str | None = None) -> Roster:
    """Read the people on a list, in its order. Nothing of the other columns is kept.

    `name_column` is a heading, a number from 1 or a spreadsheet's letter; `B+A` joins two.
    """
    asked = tidy(name_column or "")[:CELL_LENGTH] or None
    sheet_title, parsed = _best_list(data, asked)
    columns = name_columns(parsed, asked)
    people, on_rows = _people(parsed, columns)
    if not people:
        raise _nobody()
    if len(people) > MOST_PEOPLE:
        raise too_many_people()
    said = [*remarks.on_source(sheet_title, parsed, columns), *on_rows]
    if len(columns) == 1 and (turned := _first_names_first(people)):
        people = turned
        said.append(_("Names written as “Last, First” were turned round."))
    said += remarks.on_namesakes([person.name for person in people])
    return Roster(tuple(people), tuple(said))


def _best_list(data: bytes, asked: str | None) -> tuple[str | None, ParsedList]:
    """The first sheet that has a heading for names, or else the longest."""
    longest: tuple[str | None, ParsedList] = None, ParsedList([], None, [])
    for sheet in worksheets(data):
        parsed = parse_list(sheet.rows, asked)
        if parsed.body and parsed.has_name_heading:
            return sheet.title, parsed
        if len(parsed.body) > len(longest[1].body):
            longest = sheet.title, parsed
    if not longest[1].body:
        raise _nobody()
    return longest


def _people(parsed: ParsedList, columns: Sequence[int]) -> tuple[list[Person], list[str]]:
    """Return everyone in the list, and remarks on its rows."""
    people: list[Person] = []
    read, nameless, cancelled, notes = [], [], [], list(parsed.titles)
    status, keeper = parsed.column_of(ColumnKind.STATUS), parsed.column_of(ColumnKind.KEEPER)
    table = None
    for row in parsed.body:
        name = " ".join(filter(None, (cells.bare_name(row.cell(column)) for column in columns)))
        if len(row.filled) == 1 and (announced := cells.table_announced(row.filled[0])):
            table = announced
        elif not name:
            nameless.append(row)
        elif _is_note(row, parsed, columns):
            notes.append(row)
        elif cells.is_cancelled(row.cell(status)):
            cancelled.append(row)
        else:
            people.append(_person(name, row, parsed, table))
            read.append(row)
    return people, [
        *remarks.on_notes(notes),
        *remarks.on_nameless(nameless),
        *remarks.on_cancelled(cancelled),
        *remarks.on_hidden([row for row in read if row.hidden]),
        *remarks.on_unclear_keepers(
            [row for row in read if cells.is_yes(row.cell(keeper)) is None]
        ),
    ]


def _is_note(row: Row, parsed: ParsedList, columns: Sequence[int]) -> bool:
    """Whether the row is a total, a comment, or the headings repeated where lists were joined."""
    written = [row.cell(column) for column in sorted(columns) if row.cell(column)]
    is_heading = parsed.header is not None and all(
        meaning and meaning.kind in NAMES and meaning.confidence is not Confidence.VAGUE
        for meaning in map(meaning_of, written)
    )
    return is_heading or cells.is_note(written[0])


def _person(name: str, row: Row, parsed: ParsedList, table: str | None) -> Person:
    name, is_titled = cells.without_keeper_title(tidy(name))
    if len(name) > NAME:
        raise WprintError(
            _(
                "The name in row {row}, “{start}…”, is longer than {most} characters. Shorten it, "
                "and put only one person on each row.",
                row=row.number,
                start=name[:NAME],
                most=NAME,
            )
        )
    is_keeper = (
        is_titled
        or cells.is_yes(row.cell(parsed.column_of(ColumnKind.KEEPER)))
        or cells.is_keeper_title(row.cell(parsed.column_of(ColumnKind.ROLE)))
    )
    fixed = cells.table_label(row.cell(parsed.column_of(ColumnKind.TABLE)))
    return Person(name, fixed or table, is_keeper)


def _first_names_first(people: Sequence[Person]) -> list[Person] | None:
    """Put first names first if most are written as `Moreau, Élise`. Otherwise return None."""
    matches = [_SURNAME_FIRST.fullmatch(person.name) for person in people]
    if sum(map(bool, matches)) <= len(people) / 2:
        return None
    return [
        replace(person, name=f"{match[2]} {match[1]}") if match else person
        for person, match in zip(people, matches, strict=True)
    ]


def _nobody() -> WprintError:
    return WprintError(_("No names were found in the list. Write one person to a line or row."))
