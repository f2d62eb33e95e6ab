"""A sheet of packed pieces: its front with the cutting lines, its back, and its label."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from wprint.paper.geometry import MARGIN, Box, Size
from wprint.paper.layout import Cut, Placed, cuts, pack
from wprint.paper.pen import Pen
from wprint.paper.piece import Piece
from wprint.paper.style import CUT, NOTE, SOFT, Stroke

PAGE = Size(190, 260)  # the most that fits both A4 and Letter

_SIDE = 10  # room for the label and the cutting marks
_TALLEST = 262  # all that Letter allows, so that A4 and Letter are cut alike
_LONGEST_MARK = 14
_REACH = MARGIN + 0.2
_MARK = Stroke(SOFT, 0.15)


@dataclass(frozen=True)
class Sheet(Piece):
    """`placed` is measured on the sheet as it is read: on its side, if it is `turned`."""

    paper: Size
    placed: tuple[Placed, ...]
    is_back: bool = False

    @property
    def size(self) -> Size:
        return self.paper

    @cached_property
    def cuts(self) -> list[Cut]:
        if self.is_back or (len(self.placed) == 1 and self.placed[0].piece.fills_page):
            return []
        return cuts(box for _piece, box in self.placed)

    @cached_property
    def back(self) -> "Sheet | None":
        width = _as_read(self.paper).width
        backs = tuple(
            Placed(back, box._replace(x=width - box.right))
            for piece, box in self.placed
            if (back := piece.back)
        )
        return Sheet(self.paper, backs, is_back=True) if backs else None

    def draw(self, pen: Pen) -> None:
        with pen.at(*self._origin, turn=self._turn):
            for piece, box in self.placed:
                pen.stamp(piece, box.x, box.y)
            for cut in self.cuts:
                pen.path(cut.points, CUT)

    def draw_margins(self, pen: Pen, label: str) -> None:
        """The label up the left side, and marks that carry the cuts out to the margins."""
        width, height = _as_read(self.paper)
        boxes = [box for _piece, box in self.placed]
        left, top = boxes[0].x, boxes[0].y
        right, bottom = max(box.right for box in boxes), max(box.bottom for box in boxes)
        foot = top + PAGE.height - 4
        with pen.at(*self._origin, turn=self._turn):
            with pen.at(MARGIN + 2.5, foot, turn=90):
                head = foot - pen.text(0, 0, label, NOTE)
            for across, at, start, end in self.cuts:
                first, last, edge = (left, right, width) if across else (top, bottom, height)
                crosses_label = across and head - 1 < at < foot + 1
                if start < first + 0.01 and not crosses_label:
                    pen.path(
                        Cut(across, at, _REACH, min(start, _REACH + _LONGEST_MARK)).points, _MARK
                    )
                if end > last - 0.01:
                    tip = edge - _REACH
                    pen.path(Cut(across, at, max(end, tip - _LONGEST_MARK), tip).points, _MARK)

    @property
    def _turn(self) -> float:
        """Turning a page over reverses the way in which a sideways layout leans."""
        return 0 if _as_read(self.paper) == self.paper else 90 if self.is_back else -90

    @property
    def _origin(self) -> tuple[float, float]:
        return {0: (0, 0), 90: (0, self.paper.height), -90: (self.paper.width, 0)}[int(self._turn)]


def sheets(pieces: Iterable[Piece], paper: Size) -> Iterator[Sheet]:
    """Lay pieces out, centred across the sheet and from its top."""
    width, height = _as_read(paper)
    for packed in pack(pieces, Size(width - 2 * _SIDE, _TALLEST)):
        left = (width - max(box.right for _piece, box in packed)) / 2
        top = (height - max(PAGE.height, *(box.bottom for _piece, box in packed))) / 2
        moved = (Placed(p, Box(b.x + left, b.y + top, b.width, b.height)) for p, b in packed)
        yield Sheet(paper, tuple(moved))


def _as_read(paper: Size) -> Size:
    """Paper that holds two pages is laid out on its side."""
    return Size(paper.height, paper.width) if paper.height > 2 * PAGE.width else paper
