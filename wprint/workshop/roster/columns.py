"""Decides which columns hold the names: as asked, else by heading, else by what they hold."""

import re
from collections.abc import Callable, Sequence

from wprint.errors import WprintError
from wprint.games.limits import NAME
from wprint.i18n import _
from wprint.text import same_word
from wprint.workshop.roster.cells import bare_name, looks_like_name
from wprint.workshop.roster.header import ParsedList
from wprint.workshop.roster.headings import NAMES, ColumnKind, Confidence, folded
from wprint.workshop.roster.xlsx import column_index

_SAMPLE = 40
_MOST_SHOWN = 8


class AmbiguousNameColumn(WprintError):
    """Raised when the caller must say which column holds the names.

    Any of `columns` may be given back as `name_column`: each is a heading or, failing that, a
    number from 1. `examples` holds the first value of each.
    """

    def __init__(
        self, message: str, columns: Sequence[str] = (), examples: Sequence[str] = ()
    ) -> None:
        super().__init__(message)
        self.columns = tuple(columns)
        self.examples = tuple(examples)


def name_columns(parsed: ParsedList, asked: str | None) -> list[int]:
    """Return the names' columns: one, or the first name's and then the last name's."""
    if asked:
        return _as_asked(parsed, asked)
    headed = _by_heading(parsed)
    if columns := _by_content(parsed) if headed is None else headed:
        return columns
    raise _ambiguous(
        parsed,
        lambda found: _(
            "It is not clear which column holds the names. Choose one of these, or give it the "
            "heading “Name”: {columns}.",
            columns=found,
        ),
    )


def label(parsed: ParsedList, column: int) -> str:
    """Return the `name_column` that selects this column: its heading if unique, else its number."""
    heading = parsed.heading(column)
    is_own = heading and not heading.isdigit() and _headed(parsed, heading) == [column]
    return heading if is_own else str(column + 1)


def _as_asked(parsed: ParsedList, asked: str) -> list[int]:
    for parts in ([asked], asked.split("+", 2)):
        columns = [_column_called(parsed, part.strip()) for part in parts]
        if None not in columns:
            return [column for column in columns if column is not None]
    raise _ambiguous(
        parsed,
        lambda found: _(
            "The list has no names in a column called “{name}”. Choose one of these: {columns}.",
            name=asked,
            columns=found,
        ),
    )


def _column_called(parsed: ParsedList, name: str) -> int | None:
    if re.fullmatch("[0-9]{1,3}", name):
        matches = [int(name) - 1]
    else:
        matches = _headed(parsed, name)
        matches += [i for i in parsed.columns if folded(parsed.heading(i)) == folded(name) != ""]
        matches += [column_index(name)] if re.fullmatch("[A-Za-z]{1,2}", name) else []
    return next((column for column in matches if column in parsed.columns), None)


def _headed(parsed: ParsedList, heading: str) -> list[int]:
    return [column for column in parsed.columns if same_word(parsed.heading(column), heading)]


def _by_heading(parsed: ParsedList) -> list[int] | None:
    """Choose the columns by heading. Return None if none is about names, and [] for a tie."""
    # Forms export a “Name” column even when answers are anonymous, and leave it empty.
    named = {
        column: meaning
        for column, meaning in parsed.meanings.items()
        if meaning.kind in NAMES and any(map(bare_name, parsed.values(column)))
    }
    if not named:
        return None
    surest = max(meaning.confidence for meaning in named.values())
    # “Nom du participant” still goes with a plain “Prénom”.
    confidences = [surest, Confidence.PLAIN] if surest is Confidence.ATTENDEE else [surest]

    def holding(kind: ColumnKind, confidence: Confidence) -> list[int]:
        columns = [column for column, meaning in named.items() if meaning == (kind, confidence)]
        return list({tuple(parsed.values(column)): column for column in columns[::-1]}.values())

    first, last, full, name = (
        next(filter(None, (holding(kind, confidence) for confidence in confidences)), [])
        for kind in (
            ColumnKind.FIRST_NAME,
            ColumnKind.LAST_NAME,
            ColumnKind.FULL_NAME,
            ColumnKind.NAME,
        )
    )
    for choice in ([first, last], [full], [first, name], [name, last], [name], [first], [last]):
        columns = [column for rivals in choice for column in rivals]
        if all(choice) and any(named[column].confidence is surest for column in columns):
            return columns if len(columns) == len(choice) else []
    return []


def _by_content(parsed: ParsedList) -> list[int]:
    unexplained = [column for column in parsed.columns if column not in parsed.meanings]
    samples = {column: parsed.values(column)[:_SAMPLE] for column in unexplained}
    worded = [column for column, values in samples.items() if _mostly(values, bare_name)]
    if len(worded) == 1:
        return worded
    rows = min(len(parsed.body), _SAMPLE)
    # People differ from row to row, as towns and kinds of ticket do not.
    likely = [
        column
        for column in worded
        if _mostly(samples[column], looks_like_name) and len(set(samples[column])) > rows / 2
    ]
    if len(likely) == 1:
        return likely
    if parsed.header or len(likely) != 2:
        return []
    left, right = ([bare_name(value) for value in samples[column]] for column in likely)
    is_whole = [_mostly(names, lambda name: " " in name) for names in (left, right)]
    if is_whole == [True, False]:
        return likely[:1]
    if any(is_whole) or likely[1] != likely[0] + 1:
        return []
    is_surname_first = _mostly(left, str.isupper) and not _mostly(right, str.isupper)
    return likely[::-1] if is_surname_first else likely


def _mostly(values: Sequence[str], test: Callable[[str], object]) -> bool:
    return sum(bool(test(value)) for value in values) > len(values) / 2


def _ambiguous(parsed: ParsedList, message: Callable[[str], str]) -> AmbiguousNameColumn:
    worded = [i for i in parsed.columns if any(map(bare_name, parsed.values(i)[:_SAMPLE]))]
    columns = worded or parsed.columns
    labels = [label(parsed, column) for column in columns]
    examples = [parsed.values(column)[0][:NAME] for column in columns]
    shown = [
        _("“{column}” ({example})", column=column, example=example)
        for column, example in zip(labels, examples, strict=True)
    ]
    found = ", ".join(shown[:_MOST_SHOWN] + ["…"] * (len(shown) > _MOST_SHOWN))
    return AmbiguousNameColumn(message(found), labels, examples)
