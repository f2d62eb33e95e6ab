"""The mat in the middle of the table: the pot, or Oblivion."""

from dataclasses import dataclass
from itertools import pairwise

from wprint.paper.geometry import Box, polar
from wprint.paper.pen import Pen
from wprint.paper.piece import Piece
from wprint.paper.qr import draw_qr
from wprint.paper.sheet import PAGE
from wprint.paper.style import ASIDE, DISPLAY, LABEL, STRONG, Stroke, Style
from wprint.paper.text import paragraph
from wprint.pieces.join_card import spaced_code
from wprint.pieces.theme import Theme

_RADIUS = 90


@dataclass(frozen=True)
class Mat(Piece):
    theme: Theme
    name: str
    motto: str
    track_title: str = ""
    track: tuple[str, ...] = ()  # stations along the foot, to move a coin on
    code: str = ""  # a quick kit has no join card, so its code and address go here
    url: str = ""

    size = PAGE
    fills_page = True

    def draw(self, pen: Pen) -> None:
        bowl, foot = self.box.split_bottom(52 if self.track else 0)
        with pen.at(*bowl.centre):
            self._draw_bowl(pen)
        if self.track:
            self._draw_track(pen, foot.inset(0 if pen.is_large_print else 4, 0))

    def _draw_bowl(self, pen: Pen) -> None:
        accent = self.theme.accent
        pen.circle((0, 0), _RADIUS, Stroke(accent, 0.7))
        pen.circle((0, 0), _RADIUS - 1.8, Stroke(accent, 0.2))
        for ring in range(5):  # dots that fade towards the middle
            dot = Stroke(accent.tint(1 - 0.14 * ring), 1.35 - 0.23 * ring)
            for step in range(72):
                at = polar(0, 0, _RADIUS - 6 - 4.4 * ring, 5 * step + 2.5 * ring)
                pen.line(at, at, dot)
        self.theme.mark(pen, (0, -25), 28)
        pen.label(Box.around(0, 4, 110, 22), self.name, DISPLAY.at(46), "centre")
        if not (self.code or self.url):
            pen.write(Box(-48, 17, 96, 28), [paragraph(self.motto, ASIDE.at(13), "centre")])
        code = spaced_code(self.code)
        pen.label(Box(-40, 14, 80, 10), code, Style("sans-bold", 22, tracking=0.12), "centre")
        if self.url:
            draw_qr(pen, Box(-19, 23, 38, 38), self.url)

    def _draw_track(self, pen: Pen, box: Box) -> None:
        accent = self.theme.accent
        title, box = box.split_top(8, 3)
        pen.label(title, self.track_title, LABEL.inked(accent), "centre")
        width = min(box.width, 36 * len(self.track))
        stations = Box.around(*box.centre, width, box.height).columns(len(self.track))
        radius, y = 9, box.y + 9
        for a, b in pairwise(station.centre[0] for station in stations):
            pen.line((a + radius + 1, y), (b - radius - 1, y), Stroke(accent, 0.25))
        for station, name in zip(stations, self.track, strict=True):
            pen.circle((station.centre[0], y), radius, Stroke(accent, 0.35))
            below = station.split_top(2 * radius + 2)[1].inset(0.3, 0)
            pen.write(below, [paragraph(name, STRONG.at(11), "centre")])
