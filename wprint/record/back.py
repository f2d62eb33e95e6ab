"""What closes a table's pages, whatever the game."""

from collections.abc import Sequence
from typing import Any

from wprint.games.log import Event
from wprint.games.moves import Note
from wprint.i18n import _
from wprint.paper.style import BODY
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
                keeper = sitting.keeper or sitting.keeper_title
                author = keeper if by == "keeper" else sitting.name(by)
                byline = " · ".join(filter(None, (author, sitting.time_of(event))))
                galley.write(Span(byline, CAPTION), keep=True)
                galley.prose(note.text, BODY)
                galley.gap(2.5)


def forced_moves(book: Book, sitting: Sitting) -> None:
    lead = _("The companion had its doubts about these moves, and the table played them anyway.")
    with book.section(_("Forced moves"), lead, columns=2) as galley:
        _timed(galley, sitting, [event for event in sitting.events if event.entry.forced])


def _timed(galley: Galley, sitting: Sitting, events: Sequence[Event[Any]]) -> None:
    times = [sitting.time_of(event) for event in events]
    indent = galley.pen.width(max(times, key=len, default=""), CAPTION) + 2.5
    for time, event in zip(times, events, strict=True):
        told = Span(" ".join(sitting.told(event)), SMALL)
        galley.write(told, indent=indent, after=0.7, margin=Span(time, CAPTION))
