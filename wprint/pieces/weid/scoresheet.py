"""The record of *weid-: who plays when, markers, Corruptions and the lexicon."""

from dataclasses import dataclass

from wprint.games.weid.quantities import (
    CORNERS,
    PERIODS,
    SEATS,
    Orders,
    decline_order,
    most_glyphs,
    rise_order,
)
from wprint.i18n import _
from wprint.paper.geometry import Box
from wprint.paper.pen import Pen
from wprint.paper.piece import Piece
from wprint.paper.sheet import PAGE
from wprint.paper.style import ASIDE, HEADING, INK, STRONG, WHITE, WRITING_LINE, Stroke
from wprint.pieces.forms import FormColumn, ruled
from wprint.pieces.scoresheet import ROW_NUMBER, Scoresheet
from wprint.pieces.theme import WEID
from wprint.wording.cards import corner_name

NUMERALS = ("I", "II", "III", "IV")
_LARGE_ROWS = 10


@dataclass(frozen=True)
class WeidScoresheet(Scoresheet):
    periods: int = PERIODS

    @property
    def kind(self) -> str:
        return _("The record")

    def draw_body(self, pen: Pen, box: Box) -> None:
        if not pen.is_large_print:
            caption, box = box.split_top(4)
            pen.label(caption, _("The players, clockwise from the facilitator"), ASIDE.at(9))
        box = self.draw_names(pen, box)
        if pen.is_large_print:  # there is room for the lexicon alone
            columns = [FormColumn(corner_name(corner), 1) for corner in CORNERS]
            ruled(pen, box, columns, _LARGE_ROWS, WEID.accent, 9)
        else:
            pen.stamp(_Tables(box, self.periods))


@dataclass(frozen=True)
class _Tables(Piece):
    """The empty grids. They are a piece so that all tables share one drawing."""

    place: Box
    periods: int

    size = PAGE

    def draw(self, pen: Pen) -> None:
        periods, lexicon = self.place.split_top(15 + 9 * self.periods, 5)
        rise, decline = periods.columns(2, 6)
        hands = [FormColumn(str(seat + 1), 7.5, "centre") for seat in range(SEATS)]
        rise = _titled(pen, rise, _("Rise"), _("markers held when each Period ends"))
        _draw_periods(
            pen, rise, rise_order(self.periods), [*hands, FormColumn(_("Oblivion"), 21, "centre")]
        )
        decline = _titled(pen, decline, _("Decline"), _("the filled seat is active"))
        _draw_periods(pen, decline, decline_order(self.periods), [FormColumn(_("Corruption"), 51)])
        lexicon = _titled(pen, lexicon, _("Lexicon"), _("open words only, with their meanings"))
        columns = [FormColumn("", 1), *(FormColumn(corner_name(corner), 5.5) for corner in CORNERS)]
        for number, row in enumerate(
            ruled(pen, lexicon, columns, most_glyphs(self.periods), WEID.accent)[1:], 1
        ):
            pen.label(row[0], str(number), ROW_NUMBER, "centre")


def _titled(pen: Pen, box: Box, title: str, hint: str) -> Box:
    head, rest = box.split_top(6)
    used = pen.text(box.x, head.bottom - 1, title, HEADING.at(14))
    pen.label(head.split_left(used + 3)[1]._replace(y=head.y + 1.1, height=5), hint, ASIDE.at(9))
    return rest


def _draw_periods(pen: Pen, box: Box, orders: Orders, columns: list[FormColumn]) -> None:
    columns = [FormColumn("", 8), FormColumn(_("Turn order"), 31), *columns]
    rows = ruled(pen, box, columns, len(orders), WEID.accent)[1:]
    for period, row, order in zip(NUMERALS, rows, orders, strict=False):
        pen.label(row[0], period, ROW_NUMBER, "centre")
        for cell, seat in zip(row[1].inset(1.5).columns(SEATS), order, strict=True):
            active = seat == order[0]
            outline = Stroke(WEID.accent) if active else WRITING_LINE
            pen.circle(cell.centre, 2.6, outline, WEID.accent if active else None)
            pen.label(cell, str(seat + 1), STRONG.at(9).inked(WHITE if active else INK), "centre")
