"""Millimetres, measured right and down from the top left corner."""

import math
from typing import Literal, NamedTuple

POINTS_PER_MM = 72 / 25.4
MARGIN = 6  # no ink comes nearer a page's edge: printers cannot reach there

Point = tuple[float, float]
PaperName = Literal["a4", "letter", "a3"]


class Size(NamedTuple):
    width: float
    height: float


PAPERS: dict[PaperName, Size] = {
    "a4": Size(210, 297),
    "letter": Size(215.9, 279.4),
    "a3": Size(297, 420),
}
PAPER_NAMES: dict[PaperName, str] = {"a4": "A4", "letter": "Letter", "a3": "A3"}


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Box":
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def split_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Split into a top strip of this height, and the rest."""
        rest = self._replace(y=self.y + height + gap, height=self.height - height - gap)
        return self._replace(height=height), rest

    def split_bottom(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Split into the rest, and a bottom strip of this height."""
        return self.split_top(self.height - height - gap, gap)

    def split_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Split into a left strip of this width, and the rest."""
        rest = self._replace(x=self.x + width + gap, width=self.width - width - gap)
        return self._replace(width=width), rest

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        width = (self.width - gap * (count - 1)) / count
        return [self._replace(x=self.x + i * (width + gap), width=width) for i in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        height = (self.height - gap * (count - 1)) / count
        return [self._replace(y=self.y + i * (height + gap), height=height) for i in range(count)]


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """The point at that distance from (x, y), anticlockwise from three o'clock."""
    angle = math.radians(degrees)
    return x + radius * math.cos(angle), y - radius * math.sin(angle)
