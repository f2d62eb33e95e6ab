"""Decides which columns hold the names: as asked, else by heading, else by what they hold."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wprint.errors import WprintError
from wprint.games.limits import NAME
from wprint.i18n import _
from wprint.workshop.roster.cells import bare_name, looks_like_name
from wprint.workshop.roster.header import ParsedList
from wprint.workshop.roster.headings import NAMES, Confidence, Kind, folded
from wprint.workshop.roster.rows import column_index, mostly

_SAMPLE = 40
_MOST_SHOWN = 8


class Column(NamedTuple):
    number: int  # from 1
    label: str  # its heading if that is unique, else its number. Either serves as `name_column`
    example: str


class AmbiguousNameColumn(WprintError):
    """Raised when the caller must say which of `columns` holds the names."""

    columns: Sequence[Column] = ()


def name_columns(parsed: ParsedList, asked: str) -> list[int]:
    """Return the columns whose cells, in this order, make up a name."""
    headed = _as_asked(parsed, asked) if asked else _by_heading(parsed)
    if columns := _by_content(parsed) if headed is None else headed:
        return columns
    offered = worded_columns(parsed)
    shown = [_("“{column}” ({example})", column=c.label, example=c.example) for c in offered]
    found = ", ".join(shown[:_MOST_SHOWN] + ["…"] * (len(shown) > _MOST_SHOWN))
    cause = _("No column of names is called “{name}”.", name=asked)
    cause = cause if asked else _("It is not clear which column holds the names.")
    error = AmbiguousNameColumn(" ".join([cause, _("Choose from {columns}.", columns=found)]))
    error.columns = offered
    raise error


def worded_columns(parsed: ParsedList) -> list[Column]:
    worded = [at for at in parsed.columns if any(map(bare_name, parsed.values(at)[:_SAMPLE]))]
    return [described(parsed, column) for column in worded or parsed.columns]


def described(parsed: ParsedList, column: int) -> Column:
    heading, example = parsed.heading(column), parsed.values(column)[0][:NAME]
    is_own = heading and _column_called(parsed, heading) == column
    return Column(column + 1, heading if is_own else str(column + 1), example)


def _as_asked(parsed: ParsedList, asked: str) -> list[int]:
    for parts in ([asked], asked.split("+", 3)):
        columns = [_column_called(parsed, part.strip()) for part in parts]
        if all(column in parsed.columns for column in columns):
            return columns
    return []


def _column_called(parsed: ParsedList, name: str) -> int:
    if re.fullmatch("[0-9]{1,3}", name):
        return int(name) - 1
    matches = [at for at in parsed.columns if folded(parsed.heading(at)) == folded(name) != ""]
    return next(iter(matches), column_index(name) if re.fullmatch("[A-Za-z]{1,2}", name) else -1)


def _by_heading(parsed: ParsedList) -> list[int] | None:
    """Choose the columns by heading. Return None if none is about names, and [] for a tie."""
    # Forms export a “Name” column even when answers are anonymous, and leave it empty.
    filled = [at for at in parsed.holding(*NAMES) if any(map(bare_name, parsed.values(at)))]
    named = {column: parsed.meanings[column] for column in filled}
    if not named:
        return None
    surest = max(meaning.confidence for meaning in named.values())
    # “Nom du participant” still goes with a plain “Prénom”.
    confidences = [surest, Confidence.PLAIN] if surest is Confidence.ATTENDEE else [surest]

    def rivals(kind: Kind) -> list[int]:
        found = ([at for at in named if named[at] == (kind, how)] for how in confidences)
        columns: list[int] = next(filter(None, found), [])
        return list({tuple(parsed.values(column)): column for column in columns[::-1]}.values())

    first, last, full, name = map(rivals, (Kind.FIRST, Kind.LAST, Kind.FULL, Kind.NAME))
    for choice in ([first, last], [full], [first, name], [name, last], [name], [first], [last]):
        columns = [column for part in choice for column in part]
        if all(choice) and any(named[column].confidence is surest for column in columns):
            if len(columns) > len(choice):
                return []
            between, after = parsed.holding(Kind.PARTICLE), parsed.holding(Kind.SECOND_LAST)
            columns = [columns[0], *between, columns[1], *after] if columns[1:] else columns
            return [column for column in columns if column in parsed.columns]
    return []


def _by_content(parsed: ParsedList) -> list[int]:
    explained = parsed.meanings if parsed.columns[1:] else {}
    top = {at: parsed.values(at)[:_SAMPLE] for at in parsed.columns if at not in explained}
    likely = [column for column, values in top.items() if mostly(values, bare_name)]
    if len(likely) > 1:  # people differ from row to row, as towns and kinds of ticket do not
        half = min(len(parsed.body), _SAMPLE) / 2
        likely = [i for i in likely if mostly(top[i], looks_like_name) and len({*top[i]}) > half]
    if parsed.header or len(likely) != 2:
        return likely if len(likely) == 1 else []
    left, right = ([bare_name(value) for value in top[column]] for column in likely)
    is_whole = [mostly(names, lambda name: " " in name) for names in (left, right)]
    if parsed.sheet.has_typed_commas and not all(is_whole) and not mostly(right, str.islower):
        return likely[::-1]
    if any(is_whole) or likely[1] != likely[0] + 1:
        return likely[:1] if is_whole == [True, False] else []
    return likely[::-1] if mostly(left, str.isupper) and not mostly(right, str.isupper) else likely
