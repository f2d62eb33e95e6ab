"""A sheet of packed pieces: its front with the cutting lines, its back, and its label."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import cached_property

from wprint.paper.geometry import MARGIN, Box, Size
from wprint.paper.layout import PlacedPiece, cuts, pack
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
    """One side of a sheet. The boxes in `placed` are measured in landscape on A3."""

    paper: Size
    placed: tuple[PlacedPiece, ...]
    is_back: bool = False

    @property
    def size(self) -> Size:
        return self.paper

    @property
    def to_cut(self) -> tuple[Box, ...]:
        if self.is_back or (len(self.placed) == 1 and self.placed[0].piece.fills_page):
            return ()
        return tuple(box for _piece, box in self.placed)

    @cached_property
    def back(self) -> "Sheet | None":
        width = _as_read(self.paper).width
        backs = tuple(
            PlacedPiece(back, box._replace(x=width - box.right))
            for piece, box in self.placed
            if (back := piece.back)
        )
        return Sheet(self.paper, backs, is_back=True) if backs else None

    def draw(self, pen: Pen) -> None:
        with self._upright(pen):
            for piece, box in self.placed:
                pen.stamp(piece, box.x, box.y)
            for cut in cuts(self.to_cut):
                pen.path(cut.points, CUT)

    def draw_margins(self, pen: Pen, label: str) -> None:
        """Draw the label up the left side, and the crop marks for a guillotine."""
        foot = self.placed[0].box.y + PAGE.height - 4
        with self._upright(pen):
            with pen.at(MARGIN + 2.5, foot, turn=90):
                head = foot - pen.text(0, 0, label, NOTE)
            if boxes := self.to_cut:
                pen.stamp(_Marks(_as_read(self.paper), boxes, (head // 5 * 5 - 1, foot + 1)))

    def _upright(self, pen: Pen) -> AbstractContextManager[None]:
        """Rotate a landscape layout onto the page: one way on fronts, the other on backs."""
        if _as_read(self.paper) == self.paper:
            return nullcontext()
        if self.is_back:
            return pen.at(0, self.paper.height, turn=90)
        return pen.at(self.paper.width, 0, turn=-90)


@dataclass(frozen=True)
class _Marks(Piece):
    """Crop marks, which extend the cuts that reach the outer edge into the margins."""

    paper: Size
    boxes: tuple[Box, ...]
    label: tuple[float, float]  # the stretch of the left margin to keep clear

    @property
    def size(self) -> Size:
        return self.paper

    def draw(self, pen: Pen) -> None:
        across = self.boxes[0].x, max(box.right for box in self.boxes), self.paper.width - _REACH
        down = self.boxes[0].y, max(box.bottom for box in self.boxes), self.paper.height - _REACH
        for cut in cuts(self.boxes):
            first, last, tip = across if cut.across else down
            crosses_label = cut.across and self.label[0] < cut.at < self.label[1]
            if cut.start < first + 0.01 and not crosses_label:
                end = min(cut.start, _REACH + _LONGEST_MARK)
                pen.path(cut._replace(start=_REACH, end=end).points, _MARK)
            if cut.end > last - 0.01:
                start = max(cut.end, tip - _LONGEST_MARK)
                pen.path(cut._replace(start=start, end=tip).points, _MARK)


def sheets(pieces: Sequence[Piece], paper: Size) -> Iterator[Sheet]:
    """Lay pieces out, centred across the sheet and from its top."""
    width, height = _as_read(paper)
    for packed in pack(pieces, Size(width - 2 * _SIDE, _TALLEST)):
        left = (width - max(box.right for _piece, box in packed)) / 2
        top = (height - max(PAGE.height, *(box.bottom for _piece, box in packed))) / 2
        moved = (PlacedPiece(p, Box(b.x + left, b.y + top, b.width, b.height)) for p, b in packed)
        yield Sheet(paper, tuple(moved))


def _as_read(paper: Size) -> Size:
    """Return the size to lay out in: landscape, if the paper can hold two pages."""
    return Size(paper.height, paper.width) if paper.height > 2 * PAGE.width else paper
