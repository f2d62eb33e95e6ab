"""The pages of a game from a file: its rounds, the chips at the end of each, and the log."""

from collections.abc import Iterator

from wprint.booklet.back import move_by_move
from wprint.booklet.book import Book
from wprint.booklet.data import BookletData
from wprint.booklet.flow import Flow
from wprint.booklet.grid import Grid, GridColumn
from wprint.booklet.styles import CAPTION, ITALIC, SMALL, SMALL_ASIDE
from wprint.games.talk.game import State
from wprint.games.talk.spec import Spec
from wprint.i18n import _
from wprint.paper.style import ASIDE
from wprint.paper.text import Span, paragraph
from wprint.pieces.theme import TALK

THEME = TALK


def write(book: Book, data: BookletData) -> None:
    spec = data.narrator.spec
    assert spec is not None
    with book.section() as flow:
        for text, style in ((spec.about, ITALIC.at(13)), (spec.notice, ASIDE), (spec.url, CAPTION)):
            if text:
                flow.write(Span(text, style), after=1.5)
    if spec.chips or spec.rounds:
        title = _("Round by round") if spec.rounds else _("The chips")
        with book.section(title, columns=2) as flow:
            for state, began, ended in _rounds(data):
                with flow.together():
                    if spec.rounds:
                        flow.subhead(_("Round {number}", number=state.round))
                    flow.write(Span(_span(began, ended), SMALL_ASIDE), keep=bool(spec.chips))
                    if spec.chips:
                        _chips(flow, data, spec, state)
    move_by_move(book, data)


def _rounds(data: BookletData) -> Iterator[tuple[State, str, str | None]]:
    """Each round's last state, before any new deal, with when it began and ended."""
    began, ended = "0:00", None
    for event in data.events:
        before, after = event.change.before, event.change.after
        if after.round != before.round:
            yield before, began, (began := data.time_of(event))
        elif after.over and not before.over:
            ended = data.time_of(event)
    yield data.log.state, began, ended


def _span(began: str, ended: str | None) -> str:
    if ended is None:
        return _("From {start}, and still in play.", start=began)
    return _("From {start} to {end}.", start=began, end=ended)


def _chips(flow: Flow, data: BookletData, spec: Spec, state: State) -> None:
    grid = Grid(
        flow, [GridColumn(""), *(GridColumn(kind.name, 13, "centre") for kind in spec.chips)]
    )
    flow.items.append(grid.heading())
    holders = [*((name, SMALL) for name in data.narrator.names), (_("Pot"), SMALL_ASIDE)]
    for index, (name, style) in enumerate(holders):
        counts = ([paragraph(str(piles[index]), style, "centre")] for piles in state.chips)
        grid.row([[paragraph(name, style)], *counts])
