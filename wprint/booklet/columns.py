"""Breaks a galley's strips into columns."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, dropwhile

from wprint.booklet.galley import Strip, height_of
from wprint.paper.geometry import Box
from wprint.paper.pen import Pen

Run = list[Strip]

_SLACK = 0.01
_BONDS: tuple[Callable[[Strip], bool], ...] = (
    lambda strip: strip.keep or strip.grouped,
    lambda strip: strip.keep,
    lambda strip: False,
)


def unbroken(strips: Sequence[Strip], tallest: float) -> list[Run]:
    """The runs that stay together, each after its gap. One too tall for a column comes apart."""
    runs = list(_runs([_shrunk(strip, tallest) for strip in strips], _BONDS[0]))
    for holds in _BONDS[1:]:
        parted = ([run] if height_of(run) <= tallest else _runs(run, holds) for run in runs)
        runs = list(chain.from_iterable(parted))
    return runs


def _runs(strips: Sequence[Strip], holds: Callable[[Strip], bool]) -> Iterator[Run]:
    run: Run = []
    for strip in strips:
        run.append(strip)
        if strip.draw and not holds(strip):
            yield run
            run = []
    if any(strip.draw for strip in run):
        yield run


def _shrunk(strip: Strip, tallest: float) -> Strip:
    """The last resort, for a table's row full of the very widest characters."""
    height, draw = strip.height, strip.draw
    if height <= tallest or draw is None:
        return strip

    def smaller(pen: Pen, box: Box) -> None:
        with pen.at(box.x, box.y, scale=tallest / height):
            draw(pen, Box(0, 0, box.width, height))

    return Strip(tallest, smaller)


def fill(runs: Sequence[Run], start: int, count: int, height: float) -> tuple[list[Run], int]:
    """One page's columns, and the first run that is left over. The last page's end level."""
    columns, end = _filled(runs, start, count, height)
    if end == len(runs) and count > 1:
        level = int(sum(map(height_of, columns)) / count)
        for lower in range(level, int(height)):
            levelled, reached = _filled(runs, start, count, lower)
            if reached == end:
                return levelled, end
    return columns, end


def _filled(runs: Sequence[Run], index: int, count: int, height: float) -> tuple[list[Run], int]:
    columns: list[Run] = [[] for _column in range(count)]
    for column in columns:
        room = height + _SLACK
        while index < len(runs):
            run = runs[index] if column else list(dropwhile(lambda s: not s.draw, runs[index]))
            room -= height_of(run)
            if room < 0:
                break
            column += run
            index += 1
    return columns, index
