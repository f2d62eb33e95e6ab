"""Arrows, which the fonts lack.

In a line of text an arrow is a white `>` with the arrow drawn over it, so that it wraps like a
letter, and a reader that copies or speaks the text still gets a sign.
"""

from wprint.paper.geometry import Box, Point
from wprint.paper.pen import Pen
from wprint.paper.style import SOFT, WHITE, Colour, Stroke, Style
from wprint.paper.text import Span, TextLine

_SIGN = Span(">", Style("sans", 9, WHITE, leading=1))
_OVERHANG = 0.5  # into the spaces on either side


def arrow(style: Style, *, breaks: bool = True) -> list[Span]:
    """Return the spans of an arrow between two words. A line may break before it, never after."""
    before = " \u00a0" if breaks else "\u00a0\u00a0"
    return [Span(before, style), _SIGN, Span("\u00a0\u00a0", style)]


def draw_arrows(pen: Pen, line: TextLine, box: Box) -> None:
    """Draw the arrows of a line that is set flush left in the box."""
    if _SIGN not in line.spans:
        return
    x, y = box.x + line.paragraph.indent, box.y + line.baseline - 1
    for span in line.spans:
        start, x = x, x + pen.width(*span)
        if span == _SIGN:
            pen.line((start - _OVERHANG, y), (x, y), Stroke(SOFT, 0.18))
            arrowhead(pen, (x + _OVERHANG, y), 1.2, SOFT)


def arrowhead(pen: Pen, tip: Point, length: float, colour: Colour) -> None:
    """Draw an arrowhead that points right."""
    x, y = tip
    barbs = [(x - length, y - length * 0.42), (x - length, y + length * 0.42)]
    pen.polygon([tip, barbs[0], (x - length * 0.75, y), barbs[1]], fill=colour)
