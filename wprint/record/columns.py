"""Breaks a galley's strips into columns."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile

from wprint.record.galley import Strip, height_of

Run = list[Strip]

_SLACK = 0.01


def unbroken(strips: Sequence[Strip], tallest: float) -> list[Run]:
    """The runs that stay together, each after its gap. One too tall for a column comes apart."""
    runs: list[Run] = []
    for run in _runs(strips, loose=False):
        runs += [run] if height_of(run) <= tallest else _runs(run, loose=True)
    return runs


def _runs(strips: Sequence[Strip], *, loose: bool) -> Iterator[Run]:
    run: Run = []
    for strip in strips:
        run.append(strip)
        if strip.draw and (loose or not strip.keep):
            yield run
            run = []
    if any(strip.draw for strip in run):
        yield run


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
