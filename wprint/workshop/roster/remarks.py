"""Tells the leader, in plain words, what the reader decided and what deserves a look."""

from collections import Counter
from collections.abc import Iterator, Sequence

from wprint.games.limits import NAME
from wprint.i18n import _, listed, ngettext
from wprint.workshop.roster.columns import label
from wprint.workshop.roster.header import ParsedList
from wprint.workshop.roster.rows import Row

_MOST_SHOWN = 10


def on_source(sheet_title: str | None, parsed: ParsedList, columns: Sequence[int]) -> Iterator[str]:
    if sheet_title:
        yield _("The workbook has several sheets. Only “{sheet}” was read.", sheet=sheet_title)
    labels = [label(parsed, column) for column in columns]
    if len(labels) > 1:
        yield _(
            "First names were read from column “{first}”, and last names from “{last}”.",
            first=labels[0],
            last=labels[-1],
        )
    elif len(parsed.columns) > 1:
        yield _("Names were read from column “{column}”.", column=labels[0])


def on_notes(rows: Sequence[Row]) -> Iterator[str]:
    for row in rows[:_MOST_SHOWN]:
        text = row.filled[0]
        yield _(
            "Row {row}, “{text}”, was passed over: it does not look like a name.",
            row=row.number,
            text=text if len(text) <= NAME else text[:NAME] + "…",
        )
    yield from on_nameless(rows[_MOST_SHOWN:])


def on_nameless(rows: Sequence[Row]) -> Iterator[str]:
    if rows:
        yield ngettext(
            "Row {rows} was passed over: it has no name.",
            "Rows {rows} were passed over: they have no name.",
            len(rows),
            rows=_numbers(rows),
        )


def on_cancelled(rows: Sequence[Row]) -> Iterator[str]:
    if rows:
        yield ngettext(
            "Row {rows} was passed over: it is marked as cancelled.",
            "Rows {rows} were passed over: they are marked as cancelled.",
            len(rows),
            rows=_numbers(rows),
        )


def on_hidden(rows: Sequence[Row]) -> Iterator[str]:
    if rows:
        yield ngettext(
            "Row {rows} is hidden in the spreadsheet, but was read. Delete it to leave it out.",
            "Rows {rows} are hidden in the spreadsheet, but were read. Delete them to leave them "
            "out.",
            len(rows),
            rows=_numbers(rows),
        )


def on_unclear_keepers(rows: Sequence[Row]) -> Iterator[str]:
    if rows:
        yield ngettext(
            "Row {rows} says neither yes nor no in the keeper’s column, and was read as no.",
            "Rows {rows} say neither yes nor no in the keeper’s column, and were read as no.",
            len(rows),
            rows=_numbers(rows),
        )


def on_namesakes(names: Sequence[str]) -> Iterator[str]:
    spelling = {name.casefold(): name for name in reversed(names)}
    for name, count in Counter(map(str.casefold, names)).items():
        if count > 1:
            yield ngettext(
                "{count} person is called {name}, and gets a place.",
                "{count} people are called {name}, and each gets a place.",
                count,
                name=spelling[name],
            )


def _numbers(rows: Sequence[Row]) -> str:
    numbers = [str(row.number) for row in rows]
    return listed(numbers) if len(rows) <= _MOST_SHOWN else ", ".join([*numbers[:_MOST_SHOWN], "…"])
