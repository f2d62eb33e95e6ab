"""Invented signs, for the cover and the examples. Each is some strokes within 1 of the origin."""

import math
from collections.abc import Callable

from wprint.paper.geometry import Point, polar
from wprint.paper.pen import Pen
from wprint.paper.style import Stroke

_Line = list[Point]


def _arc(x: float, y: float, radius: float, start: int = 0, end: int = 360) -> _Line:
    return [polar(x, y, radius, start + (end - start) * step / 24) for step in range(25)]


def _curve(height: Callable[[float], float], left: float = -1, right: float = 1) -> _Line:
    return [(x := left + (right - left) * step / 24, height(x)) for step in range(25)]


def _wave(y: float) -> _Line:
    return _curve(lambda x: y + 0.15 * math.sin(x * math.tau))


_LENS = [_curve(lambda x: 0.55 * (1 - x * x)), _curve(lambda x: -0.55 * (1 - x * x))]
_ZIGZAG = [(-1, 0.7), (-0.4, -0.7), (0.1, 0.3), (0.5, -0.3), (1, 0.7), (-1, 0.7)]

SIGNS: dict[str, list[_Line]] = {
    "river": [_wave(y) for y in (-0.5, 0, 0.5)],
    "sun": [_arc(0, 0, 0.45), *([polar(0, 0, r, a) for r in (0.7, 1)] for a in range(0, 360, 45))],
    "stone": [_ZIGZAG],
    "eye": [*_LENS, _arc(0, 0, 0.27)],
    "person": [
        _arc(0, -0.7, 0.28),
        [(0, -0.42), (0, 0.3)],
        [(-0.45, 1), (0, 0.3), (0.45, 1)],
        [(-0.7, -0.55), (0, -0.1), (0.7, -0.55)],
    ],
    "moon": [_arc(0.1, 0, 0.9, 60, 300), _arc(0.75, 0, 0.8, 104, 256)],
    "grain": [
        [(0, 1), (0, -1)],
        *([(-0.5, y - 0.4), (0, y), (0.5, y - 0.4)] for y in (-0.4, 0.1, 0.6)),
    ],
    "house": [
        [(-0.95, 0), (0, -0.9), (0.95, 0)],
        [(-0.65, -0.28), (-0.65, 0.9), (0.65, 0.9), (0.65, -0.28)],
        [(0.25, 0.9), *_arc(0, 0.4, 0.25, 0, 180), (-0.25, 0.9)],
    ],
    "time": [[polar(0, 0, step / 60, step * 14) for step in range(61)]],
    "boat": [
        [*_arc(0, -0.1, 1, 205, 335), polar(0, -0.1, 1, 205)],
        [(0, 0.3), (0, -1), (0.7, 0), (0, 0)],
    ],
    "fish": [
        _curve(lambda x: 0.75 * (x + 0.5) * (1 - x), -0.85),
        _curve(lambda x: -0.75 * (x + 0.5) * (1 - x), -0.85),
        _arc(0.5, -0.05, 0.04),
    ],
    "rain": [
        [*_arc(0, 0, 0.85, 0, 180), (0.85, 0)],
        *([(x, 0.3), (x - 0.2, 0.9)] for x in (-0.4, 0.1, 0.6)),
    ],
    "bridge": [[(-1, -0.4), (1, -0.4)], _arc(0, 0.5, 0.75, 0, 180), _wave(0.8)],
    "swift": [_wave(0), [(0.5, -0.6), (1.05, 0), (0.5, 0.6)]],
    "flow": [[(y, x) for x, y in _wave(offset)] for offset in (-0.5, 0, 0.5)],
}


def draw_sign(pen: Pen, name: str, centre: Point, radius: float, stroke: Stroke) -> None:
    for line in SIGNS[name]:
        pen.path([(centre[0] + x * radius, centre[1] + y * radius) for x, y in line], stroke)
