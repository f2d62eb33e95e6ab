"""Charts the stacks through a round. Each player has a chart, so that none relies on colour."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil

from wprint.booklet.flow import Flow
from wprint.booklet.rule.rounds import Round
from wprint.booklet.styles import SMALL_STRONG
from wprint.games.piles import Piles
from wprint.paper.geometry import Box, Point
from wprint.paper.pen import Pen
from wprint.paper.style import FAINT, HAIRLINE, NOTE, SOFT, WHITE, Colour, Stroke
from wprint.paper.text import StyledParagraph, paragraph

_MOST_ABREAST = 5
_PLOT_HEIGHT = 30
_GAP = 5
_AXIS = 8  # room for the scale, left of the first chart
_TOTAL = 9  # room for the last stack, beside the name
_FEW_TURNS = 16  # beyond this, dots and the rivals' lines would be a blur


def chart(flow: Flow, names: Sequence[str], played: Round) -> None:
    settled = [turn.stacks for turn in played.turns[1:] if turn.is_scored]
    if not any(turn.winner is not None for turn in played.turns):
        return
    charts = _Charts([played.dealt, *settled], flow.accent)
    abreast = ceil(len(names) / ceil(len(names) / _MOST_ABREAST))
    width = Box(0, 0, flow.width - _AXIS, 0).columns(abreast, _GAP)[0].width
    titles = [[paragraph(name, SMALL_STRONG)] for name in names]
    with flow.together():
        for first in range(0, len(names), abreast):
            row = dict(list(enumerate(titles))[first : first + abreast])
            above = max(flow.pen.height(title, width - _TOTAL) for title in row.values())
            flow.gap(4 if first else 0)
            flow.figure(above + 2 + _PLOT_HEIGHT + 2, partial(charts.draw_row, row, abreast))


@dataclass(frozen=True)
class _Charts:
    stacks: Sequence[Piles]
    accent: Colour

    @property
    def most(self) -> int:
        return max(map(max, self.stacks))

    def draw_row(
        self, titles: dict[int, list[StyledParagraph]], abreast: int, pen: Pen, box: Box
    ) -> None:
        boxes = box.split_left(_AXIS)[1].columns(abreast, _GAP)
        for index, (seat, title) in enumerate(titles.items()):
            above, plot = boxes[index].split_bottom(2)[0].split_bottom(_PLOT_HEIGHT, 2)
            pen.write(above._replace(width=above.width - _TOTAL), title, "bottom")
            self._draw(pen, plot, seat)
            if index == 0:
                pen.text(plot.x - 1.8, plot.y + 0.9, str(self.most), NOTE, "right")
                pen.text(plot.x - 1.8, plot.bottom + 0.9, "0", NOTE, "right")

    def _draw(self, pen: Pen, plot: Box, seat: int) -> None:
        line, few = self._line(plot, seat), len(self.stacks) <= _FEW_TURNS
        floor = [(plot.right, plot.bottom), (plot.x, plot.bottom)]
        pen.polygon([*line, *floor], fill=self.accent.tint(0.13))
        pen.line((plot.x, plot.y), (plot.right, plot.y), HAIRLINE._replace(dash=(0.6, 0.8)))
        for rival in range(len(self.stacks[0])) if few else ():
            pen.path(self._line(plot, rival), Stroke(FAINT, 0.12))
        pen.path(floor, Stroke(SOFT, 0.2))
        pen.path(line, Stroke(self.accent, 0.55 if few else 0.3))
        for point in line if few else line[-1:]:
            pen.circle(point, 0.6, Stroke(self.accent, 0.3), WHITE)
        last = str(self.stacks[-1][seat])
        pen.text(plot.right, plot.y - 3.1, last, SMALL_STRONG.inked(self.accent), "right")

    def _line(self, plot: Box, seat: int) -> list[Point]:
        across, up = plot.width / (len(self.stacks) - 1), plot.height / self.most
        return [
            (plot.x + turn * across, plot.bottom - piles[seat] * up)
            for turn, piles in enumerate(self.stacks)
        ]
