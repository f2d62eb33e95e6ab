"""Each game's accent colour and drawn mark, for kits and booklets alike."""

from collections.abc import Callable
from typing import NamedTuple

from wprint.paper.geometry import Point, polar
from wprint.paper.pen import Pen
from wprint.paper.style import Colour, Stroke


class Theme(NamedTuple):
    accent: Colour
    drawing: Callable[
        [Pen, float, Stroke], None
    ]  # draws the mark around the origin, given a radius

    def mark(self, pen: Pen, centre: Point, width: float) -> None:
        with pen.at(*centre):
            self.drawing(pen, width / 2, Stroke(self.accent, 0.13 + width * 0.014))


def asterisk(pen: Pen, centre: Point, radius: float, colour: Colour) -> None:
    """Draw a six-petalled asterisk, the sign that linguists put before a reconstructed word."""
    for angle in range(30, 360, 60):
        tip = polar(*centre, radius * 0.8, angle)
        sides = [polar(*tip, radius * 0.195, angle + turn) for turn in (104, -104)]
        pen.polygon([centre, *sides], fill=colour)
        pen.circle(tip, radius * 0.2, fill=colour)


def _widening_rules(pen: Pen, radius: float, stroke: Stroke) -> None:
    """Draw nested circles: each rule takes in all the words before it, and one more."""
    for share in (1, 0.74, 0.48):
        pen.circle((0, radius * (1 - share)), radius * share, stroke)
    pen.circle((0, radius * 0.78), radius * 0.22, fill=stroke.colour)


def _unfolded_glyph(pen: Pen, radius: float, stroke: Stroke) -> None:
    """Draw a Glyph sheet with its top corner unveiled."""
    half = radius / 2
    pen.polygon([(0, -radius), (half, -half), (-half, -half)], fill=stroke.colour)
    pen.polygon([polar(0, 0, radius, angle) for angle in (0, 90, 180, 270)], stroke)
    pen.polygon([(-half, -half), (half, -half), (half, half), (-half, half)], stroke)
    asterisk(pen, (0, 0), radius * 0.32, stroke.colour)


def _speech(pen: Pen, radius: float, stroke: Stroke) -> None:
    """Draw a speech bubble with three dots in it."""
    pen.arc((0, 0), radius, 245, 325, stroke)
    tail = [polar(0, 0, radius, 210), (-radius * 0.95, radius * 0.95), polar(0, 0, radius, 245)]
    pen.path(tail, stroke)
    for x in (-0.42, 0, 0.42):
        pen.circle((radius * x, 0), radius * 0.12, fill=stroke.colour)


RULE = Theme(Colour.of("#b8391f"), _widening_rules)
WEID = Theme(Colour.of("#14666b"), _unfolded_glyph)
TALK = Theme(Colour.of("#43468c"), _speech)
