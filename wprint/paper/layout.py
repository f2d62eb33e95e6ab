"""Packs pieces onto sheets edge to edge, so that a few straight cuts free them all."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import count, groupby, islice
from typing import NamedTuple

from wprint.paper.geometry import Box, Point, Size
from wprint.paper.piece import Piece

_SLACK = 0.001
_SNUG = 2


class PlacedPiece(NamedTuple):
    piece: Piece
    box: Box


class Cut(NamedTuple):
    across: bool  # horizontal; else vertical
    at: float
    start: float
    end: float

    @property
    def points(self) -> list[Point]:
        return [(a, self.at) if self.across else (self.at, a) for a in (self.start, self.end)]


def pack(pieces: Sequence[Piece], frame: Size) -> Iterator[list[PlacedPiece]]:
    """Pack pieces onto sheets in the order given; later ones fill the gaps left by earlier ones."""
    runs = tuple((size, len(list(same))) for size, same in groupby(p.size for p in pieces))
    for sheet in _arrange(runs, frame):
        yield [PlacedPiece(pieces[index], box) for index, box in sheet]


@lru_cache(maxsize=32)  # most tables have pieces of the same sizes, so they share a layout
def _arrange(runs: tuple[tuple[Size, int], ...], frame: Size) -> list[list[tuple[int, Box]]]:
    indexes = count()
    waiting = [(size, deque(islice(indexes, length))) for size, length in runs]
    sheets = []
    while waiting := [run for run in waiting if run[1]]:
        if not (sheet := list(_fill(Box(0, 0, *frame), waiting))):
            raise ValueError(f"a piece of {waiting[0][0]} is larger than the sheet")
        sheets.append(sheet)
    return sheets


def _fill(
    space: Box, waiting: list[tuple[Size, deque[int]]], *, gap: bool = False
) -> Iterator[tuple[int, Box]]:
    """Place pieces by guillotine packing: each leaves a gap beside it and a space below it."""
    while run := next((run for run in waiting if run[1] and _fits(run[0], space, gap)), None):
        size, indexes = run
        strip, space = space.split_top(size.height)
        box, beside = strip.split_left(size.width)
        yield indexes.popleft(), box
        yield from _fill(beside, waiting, gap=True)


def _fits(size: Size, space: Box, gap: bool) -> bool:
    """Whether a piece may go in this space.

    In a gap it must also stack to the gap's height: else the extra cuts outweigh the paper saved.
    """
    if gap and (space.height + _SLACK) % size.height > _SNUG:
        return False
    return size.width <= space.width + _SLACK and size.height <= space.height + _SLACK


def cuts(boxes: Iterable[Box]) -> list[Cut]:
    """Return the cuts that free these boxes. Edges that continue one another become one cut."""
    edges = defaultdict(list)
    for box in boxes:
        for y in (box.y, box.bottom):
            edges[True, round(y, 2)].append((box.x, box.right))
        for x in (box.x, box.right):
            edges[False, round(x, 2)].append((box.y, box.bottom))
    joined: list[Cut] = []
    for line, stretches in sorted(edges.items()):
        for start, end in sorted(stretches):
            last = joined[-1] if joined else None
            if last and (last.across, last.at) == line and start <= last.end + _SLACK:
                joined[-1] = last._replace(end=max(last.end, end))
            else:
                joined.append(Cut(*line, start, end))
    return joined
