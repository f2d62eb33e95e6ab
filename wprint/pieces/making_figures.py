"""How to print, cut and fold, in pictures. Each is about 56 by 18 mm, from its top left corner."""

from wprint.paper.geometry import Box, polar
from wprint.paper.pen import Pen
from wprint.paper.style import INK, SOFT, STRONG, WHITE, Colour, Stroke
from wprint.pieces.figure_parts import THIN, arrow, curved_arrow

_EDGE = Stroke(INK, 0.25)
_FOLD = Stroke(SOFT, 0.2, (0.8, 0.7))


def printing(pen: Pen, accent: Colour) -> None:
    pen.rect(Box(5.5, 1, 11, 6), _EDGE)
    pen.rect(Box(1, 5.5, 20, 8), _EDGE, accent.tint(0.12), radius=1.5)
    pen.rect(Box(5.5, 10.5, 11, 6.5), _EDGE, WHITE)
    pen.circle((18.3, 8), 0.55, fill=accent)
    for y in (12.8, 14.8):
        pen.line((7.5, y), (14.5, y), THIN)
    arrow(pen, (24, 9), (30, 9))
    pen.text(34, 11, "100%", STRONG.at(18).inked(accent))


def cutting(pen: Pen, accent: Colour) -> None:
    for x, across, down in ((1, 0, 0), (20.5, 0, 1), (40, 1, 1)):
        for row in range(4):
            for column in range(3):
                left = x + column * (4 + across * 1.2)
                top = 1 - down * 1.2 + row * (4 + down * 0.9)
                pen.rect(Box(left, top, 4, 4), THIN, accent.tint(0.12) if across else None)
    pen.line((-0.5, 9), (14.5, 9), Stroke(accent, 0.45))
    pen.line((24.5, -1.2), (24.5, 19.2), Stroke(accent, 0.45))
    arrow(pen, (15.7, 9), (19, 9))
    arrow(pen, (34.3, 9), (38, 9))


def folding_a_glyph(pen: Pen, accent: Colour) -> None:
    half = 4.3
    pen.polygon([polar(9.6, 9, 2 * half, angle) for angle in (0, 90, 180, 270)], _EDGE)
    pen.rect(Box.around(9.6, 9, 2 * half, 2 * half), _FOLD)
    curved_arrow(pen, (12.2, 3.6), 2.9, 110, -140, Stroke(accent, 0.3))
    arrow(pen, (20.3, 9), (24, 9))
    pen.rect(Box.around(30.5, 9, 2 * half, 2 * half), _EDGE)
    for side in (-half, half):  # the flaps, now underneath
        pen.line((30.5 - half, 9 + side), (30.5 + half, 9 - side), Stroke(SOFT, 0.25, (0, 0.7)))
    arrow(pen, (37, 9), (40.7, 9))
    flap = [(47.5 - half, 9 - half), (47.5, 9 - 2 * half), (47.5 + half, 9 - half)]
    pen.polygon(flap, _EDGE, accent.tint(0.25))
    pen.rect(Box.around(47.5, 9, 2 * half, 2 * half), _EDGE)


def folding_a_tent(pen: Pen, accent: Colour) -> None:
    pen.rect(Box(1, 2.5, 19, 13), _EDGE)
    pen.line((1, 9), (20, 9), _FOLD)
    arrow(pen, (23, 9), (28, 9))
    pen.polygon([(50, 5), (53.5, 12), (46, 12)], _EDGE, accent.tint(0.25))
    pen.polygon([(34, 5), (50, 5), (47, 14), (31, 14)], _EDGE, WHITE)
    pen.line((35.5, 10.5), (45, 10.5), Stroke(accent, 0.35))
