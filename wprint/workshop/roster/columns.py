"""Decides which columns hold the names: as asked, else by heading, else by what they hold."""

import re
from collections.abc import Callable, Sequence

from wprint.errors import WprintError
from wprint.games.limits import NAME
from wprint.i18n import _
from wprint.text import same_word
from wprint.workshop.roster.cells import bare_name, looks_like_name
from wprint.workshop.roster.header import Listing
from wprint.workshop.roster.headings import NAMES, Claim, Holds, folded
from wprint.workshop.roster.xlsx import column_index

_SAMPLE = 40
_MOST_SHOWN = 8


class AmbiguousNameColumn(WprintError):
    """The reader must be told where the names are.

    Any of `columns` may be given back as `name_column`: each is a heading or, failing that, a
    number from 1. `examples` holds the first value of each.
    """

    def __init__(
        self, message: str, columns: Sequence[str] = (), examples: Sequence[str] = ()
    ) -> None:
        super().__init__(message)
        self.columns = tuple(columns)
        self.examples = tuple(examples)


def name_columns(listing: Listing, asked: str | None) -> list[int]:
    """One column, or the first name's and then the last name's."""
    if asked:
        return _as_asked(listing, asked)
    headed = _by_heading(listing)
    if columns := _by_content(listing) if headed is None else headed:
        return columns
    raise _ambiguous(
        listing,
        lambda found: _(
            "It is not clear which column holds the names. Choose one of these, or give it the "
            "heading “Name”: {columns}.",
            columns=found,
        ),
    )


def label(listing: Listing, column: int) -> str:
    """What `name_column` calls this column."""
    heading = listing.heading(column)
    is_own = heading and not heading.isdigit() and _headed(listing, heading) == [column]
    return heading if is_own else str(column + 1)


def _as_asked(listing: Listing, asked: str) -> list[int]:
    for parts in ([asked], asked.split("+", 2)):
        columns = [_column_called(listing, part.strip()) for part in parts]
        if None not in columns:
            return [column for column in columns if column is not None]
    raise _ambiguous(
        listing,
        lambda found: _(
            "The list has no names in a column called “{name}”. Choose one of these: {columns}.",
            name=asked,
            columns=found,
        ),
    )


def _column_called(listing: Listing, name: str) -> int | None:
    if re.fullmatch("[0-9]{1,3}", name):
        matches = [int(name) - 1]
    else:
        matches = _headed(listing, name)
        matches += [i for i in listing.columns if folded(listing.heading(i)) == folded(name) != ""]
        matches += [column_index(name)] if re.fullmatch("[A-Za-z]{1,2}", name) else []
    return next((column for column in matches if column in listing.columns), None)


def _headed(listing: Listing, heading: str) -> list[int]:
    return [column for column in listing.columns if same_word(listing.heading(column), heading)]


def _by_heading(listing: Listing) -> list[int] | None:
    """None if no heading speaks of names; an empty list if several do, equally."""
    # Forms export a “Name” column even when answers are anonymous, and leave it empty.
    named = {
        column: meaning
        for column, meaning in listing.meanings.items()
        if meaning.holds in NAMES and any(map(bare_name, listing.values(column)))
    }
    if not named:
        return None
    surest = max(meaning.claim for meaning in named.values())
    # “Nom du participant” still goes with a plain “Prénom”.
    claims = [surest, Claim.PLAIN] if surest is Claim.ATTENDEE else [surest]

    def holding(holds: Holds, claim: Claim) -> list[int]:
        columns = [column for column, meaning in named.items() if meaning == (holds, claim)]
        return list({tuple(listing.values(column)): column for column in columns[::-1]}.values())

    first, last, full, name = (
        next(filter(None, (holding(holds, claim) for claim in claims)), [])
        for holds in (Holds.FIRST_NAME, Holds.LAST_NAME, Holds.FULL_NAME, Holds.NAME)
    )
    for choice in ([first, last], [full], [first, name], [name, last], [name], [first], [last]):
        columns = [column for rivals in choice for column in rivals]
        if all(choice) and any(named[column].claim is surest for column in columns):
            return columns if len(columns) == len(choice) else []
    return []


def _by_content(listing: Listing) -> list[int]:
    unexplained = [column for column in listing.columns if column not in listing.meanings]
    samples = {column: listing.values(column)[:_SAMPLE] for column in unexplained}
    worded = [column for column, values in samples.items() if _mostly(values, bare_name)]
    if len(worded) == 1:
        return worded
    rows = min(len(listing.body), _SAMPLE)
    # People differ from row to row, as towns and kinds of ticket do not.
    likely = [
        column
        for column in worded
        if _mostly(samples[column], looks_like_name) and len(set(samples[column])) > rows / 2
    ]
    if len(likely) == 1:
        return likely
    if listing.header or len(likely) != 2:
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


def _ambiguous(listing: Listing, message: Callable[[str], str]) -> AmbiguousNameColumn:
    worded = [i for i in listing.columns if any(map(bare_name, listing.values(i)[:_SAMPLE]))]
    columns = worded or listing.columns
    labels = [label(listing, column) for column in columns]
    examples = [listing.values(column)[0][:NAME] for column in columns]
    shown = [
        _("“{column}” ({example})", column=column, example=example)
        for column, example in zip(labels, examples, strict=True)
    ]
    found = ", ".join(shown[:_MOST_SHOWN] + ["…"] * (len(shown) > _MOST_SHOWN))
    return AmbiguousNameColumn(message(found), labels, examples)
