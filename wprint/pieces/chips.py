"""Chips and markers: squares on a shared grid, or discs with a bleed for a 25 mm punch."""

from dataclasses import dataclass
from typing import Literal

from wprint.paper.geometry import Box, Size, polar
from wprint.paper.pen import Pen
from wprint.paper.piece import Piece
from wprint.paper.sheet import PAGE
from wprint.paper.style import CUT, STRONG, Colour, Stroke
from wprint.pieces.theme import Theme, asterisk

PUNCH = 25
BLEED = 1.5
_FEWEST_SPARES = 4

Rim = Literal["blocks", "solid", "dots", "double"]
RIMS: tuple[Rim, ...] = ("blocks", "solid", "dots", "double")  # kinds differ without colour


@dataclass(frozen=True, kw_only=True)
class DiscPiece(Piece):
    round_chips: bool = False

    squares_across = 8

    @property
    def across(self) -> int:
        return 6 if self.round_chips else self.squares_across

    @property
    def size(self) -> Size:
        return Size(PAGE.width / self.across, PAGE.width / self.across)

    def with_spares(self, needed: int) -> list["DiscPiece"]:
        """Return `needed` copies, plus a few spares, rounded up to fill the last row."""
        return [self] * (-(-(needed + _FEWEST_SPARES) // self.across) * self.across)

    def _draw_disc(self, pen: Pen, colour: Colour, rim: Rim) -> None:
        centre = self.box.centre
        outer = PUNCH / 2 + BLEED if self.round_chips else self.size.width / 2 - 1.3
        inner = PUNCH / 2 - 2.2 if self.round_chips else outer - 1.5
        middle, band = (outer + inner) / 2, outer - inner
        if self.round_chips:
            pen.circle(centre, outer, fill=colour.tint(0.08))
        else:
            pen.circle(centre, outer, Stroke(colour, 0.25))
        if rim == "blocks":
            for angle in range(15, 360, 45):
                pen.arc(centre, middle, angle, 15, Stroke(colour, band, (99, 0)))
        elif rim == "solid":
            pen.circle(centre, middle, Stroke(colour, band))
        elif rim == "dots":
            for angle in range(0, 360, 20):
                pen.circle(polar(*centre, inner + 0.45, angle), 0.42, fill=colour)
        else:
            pen.circle(centre, inner + 0.5, Stroke(colour, 0.5))
        if self.round_chips:
            pen.circle(centre, PUNCH / 2, CUT)


@dataclass(frozen=True)
class Chip(DiscPiece):
    theme: Theme

    def draw(self, pen: Pen) -> None:
        self._draw_disc(pen, self.theme.accent, "blocks")
        self.theme.mark(pen, self.box.centre, 10.5)


@dataclass(frozen=True)
class NamedChip(DiscPiece):
    name: str
    colour: Colour
    rim: Rim

    large_print_scale = 2

    def draw(self, pen: Pen) -> None:
        self._draw_disc(pen, self.colour, self.rim)
        style = STRONG._replace(size=11, leading=1)
        pen.label(Box.around(*self.box.centre, 15, 10), self.name, style, "centre")


@dataclass(frozen=True)
class Marker(DiscPiece):
    colour: Colour

    squares_across = 10

    def draw(self, pen: Pen) -> None:
        self._draw_disc(pen, self.colour, "dots")
        asterisk(pen, self.box.centre, self.size.width / 5.2, self.colour)
