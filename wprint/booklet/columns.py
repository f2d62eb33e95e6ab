"""Breaks a flow's items into columns."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, dropwhile

from wprint.booklet.flow import FlowItem, height_of
from wprint.paper.geometry import Box
from wprint.paper.pen import Pen

Block = list[FlowItem]

_SLACK = 0.01
_KEEP_RULES: tuple[Callable[[FlowItem], bool], ...] = (
    lambda item: item.keep or item.grouped,
    lambda item: item.keep,
    lambda item: False,
)


def unbroken_blocks(items: Sequence[FlowItem], tallest: float) -> list[Block]:
    """Group items into blocks that stay in one column, each starting with the gap above it.

    A block taller than `tallest` is split: first where it is only `grouped`, then anywhere.
    """
    blocks = list(_blocks([_shrunk(item, tallest) for item in items], _KEEP_RULES[0]))
    for keeps in _KEEP_RULES[1:]:
        parted = (
            [block] if height_of(block) <= tallest else _blocks(block, keeps) for block in blocks
        )
        blocks = list(chain.from_iterable(parted))
    return blocks


def _blocks(items: Sequence[FlowItem], keeps: Callable[[FlowItem], bool]) -> Iterator[Block]:
    block: Block = []
    for item in items:
        block.append(item)
        if item.draw and not keeps(item):
            yield block
            block = []
    if any(item.draw for item in block):
        yield block


def _shrunk(item: FlowItem, tallest: float) -> FlowItem:
    """Scale down an item taller than a column, such as a row full of the widest characters."""
    height, draw = item.height, item.draw
    if height <= tallest or draw is None:
        return item

    def smaller(pen: Pen, box: Box) -> None:
        with pen.at(box.x, box.y, scale=tallest / height):
            draw(pen, Box(0, 0, box.width, height))

    return FlowItem(tallest, smaller)


def fill(blocks: Sequence[Block], start: int, count: int, height: float) -> tuple[list[Block], int]:
    """Fill one page's columns from block `start`, balancing them on the last page.

    Return the columns, and the index of the first block that is left over.
    """
    columns, end = _filled(blocks, start, count, height)
    if end == len(blocks) and count > 1:
        level = int(sum(map(height_of, columns)) / count)
        for lower in range(level, int(height)):
            levelled, reached = _filled(blocks, start, count, lower)
            if reached == end:
                return levelled, end
    return columns, end


def _filled(
    blocks: Sequence[Block], index: int, count: int, height: float
) -> tuple[list[Block], int]:
    columns: list[Block] = [[] for _column in range(count)]
    for column in columns:
        room = height + _SLACK
        while index < len(blocks):
            block = (
                blocks[index] if column else list(dropwhile(lambda s: not s.draw, blocks[index]))
            )
            room -= height_of(block)
            if room < 0:
                break
            column += block
            index += 1
    return columns, index
