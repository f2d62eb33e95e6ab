"""What closes a table's pages, whatever the game."""

from collections.abc import Iterator, Sequence
from typing import Any

from wprint.games.log import Event
from wprint.games.moves import Note
from wprint.i18n import _, listed, long_date, ngettext
from wprint.paper.style import BODY, LABEL
from wprint.paper.text import Span
from wprint.record.book import Book
from wprint.record.galley import Galley
from wprint.record.sitting import Sitting
from wprint.record.styles import CAPTION, SMALL


def move_by_move(book: Book, sitting: Sitting) -> None:
    lead = _("Times are counted from the first move.")
    with book.section(_("Move by move"), lead, columns=2) as galley:
        _timed(galley, sitting, [e for e in sitting.events if not isinstance(e.entry.move, Note)])


def notes(book: Book, sitting: Sitting) -> None:
    with book.section(_("Notes"), columns=2) as galley:
        for event in sitting.events:
            if isinstance(note := event.entry.move, Note):
                by = event.entry.by
                author = _keeper(sitting) if by == "keeper" else sitting.name(by)
                byline = " · ".join(filter(None, (author, sitting.time_of(event))))
                galley.write(Span(byline, CAPTION), keep=True)
                galley.prose(note.text, BODY)
                galley.gap(2.5)


def colophon(book: Book, sitting: Sitting) -> None:
    with book.section(_("About this table"), columns=3) as galley:
        for title, text in _facts(sitting):
            if text:
                galley.write(Span(title, LABEL), keep=True)
                galley.write(Span(text, SMALL), after=2.5)
    lead = _("The companion had its doubts about these moves, and the table played them anyway.")
    with book.section(_("Forced moves"), lead, columns=2) as galley:
        _timed(galley, sitting, [event for event in sitting.events if event.entry.forced])


def _facts(sitting: Sitting) -> Iterator[tuple[str, str]]:
    narrator, log, scribes = sitting.narrator, sitting.log, sitting.scribes
    yield _("Date"), long_date(sitting.day)
    yield _("Table"), " · ".join(filter(None, (sitting.label, sitting.code)))
    yield _("Players"), listed(narrator.names)
    yield sitting.keeper_title or _("Keeper"), sitting.keeper
    yield ngettext("Scribe", "Scribes", len(scribes)), listed(scribes)
    yield _("House options"), listed(narrator.house_options(log.game))
    count = len(sitting.events)
    moves = ngettext("{count} move", "{count} moves", count)
    yield _("Play"), f"{moves} · {sitting.time_of(sitting.events[-1])}" if count else moves


def _keeper(sitting: Sitting) -> str:
    return sitting.keeper or sitting.keeper_title or ""


def _timed(galley: Galley, sitting: Sitting, events: Sequence[Event[Any]]) -> None:
    times = [sitting.time_of(event) for event in events]
    indent = galley.pen.width(max(times, key=len, default=""), CAPTION) + 2.5
    for time, event in zip(times, events, strict=True):
        told = Span(" ".join(sitting.told(event)), SMALL)
        galley.write(told, indent=indent, after=0.7, margin=Span(time, CAPTION))
