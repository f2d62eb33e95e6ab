"""Ruled tables, whose heading comes back on every page."""

from collections.abc import Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

from wprint.booklet.flow import Flow, FlowItem
from wprint.paper.geometry import Box
from wprint.paper.pen import Pen
from wprint.paper.style import HAIRLINE, INK, NOTE, Colour, Stroke
from wprint.paper.text import Align, StyledParagraph, paragraph

Cell = Sequence[StyledParagraph]

_HEAD = NOTE._replace(font="sans-bold", leading=1.15)
_ACROSS, _DOWN = 0.7, 1.5  # padding around a cell's text


class GridColumn(NamedTuple):
    title: str
    width: float = 0  # 0 takes the width that the other columns leave
    align: Align = "left"


class Grid:
    def __init__(self, flow: Flow, columns: Sequence[GridColumn]) -> None:
        spare = flow.width - sum(column.width for column in columns)
        self._flow = flow
        self._columns = [column._replace(width=column.width or spare) for column in columns]

    def heading(self) -> FlowItem:
        """Return the heading row. Number columns' titles are all rotated if one is too wide."""
        pen = self._flow.pen
        upright = all(
            pen.width(title, _HEAD) <= width - 2 * _ACROSS
            for title, width, align in self._columns
            if align != "left"
        )
        heights = [_title_height(pen, column, upright) for column in self._columns]
        return FlowItem(max(heights) + 2 * _DOWN, partial(self._draw_heading, upright), keep=True)

    def row(self, cells: Sequence[Cell], *, tint: Colour | None = None, least: float = 0) -> None:
        heights = [
            self._flow.pen.height(cell, column.width - 2 * _ACROSS)
            for cell, column in zip(cells, self._columns, strict=True)
        ]
        self._flow.figure(max(least, max(heights) + 2 * _DOWN), partial(self._draw, cells, tint))

    def _boxes(self, row: Box) -> list[Box]:
        boxes = []
        for column in self._columns:
            box, row = row.split_left(column.width)
            boxes.append(box.inset(_ACROSS, _DOWN))
        return boxes

    def _draw(self, cells: Sequence[Cell], tint: Colour | None, pen: Pen, row: Box) -> None:
        if tint:
            pen.rect(row.inset(0, 0.1), fill=tint)
        for cell, box in zip(cells, self._boxes(row), strict=True):
            if cell:
                pen.write(box, cell, "middle")
        pen.line((row.x, row.bottom), (row.right, row.bottom), HAIRLINE)

    def _draw_heading(self, upright: bool, pen: Pen, row: Box) -> None:
        for (title, width, align), box in zip(self._columns, self._boxes(row), strict=True):
            if upright or align == "left":
                pen.write(box, [paragraph(title, _HEAD, align)], "bottom")
                continue
            with pen.at(box.x - _ACROSS, box.bottom, turn=90):
                pen.label(Box(0, 0, box.height, width), title, _HEAD)
        pen.line((row.x, row.bottom), (row.right, row.bottom), Stroke(INK, 0.25))


def _title_height(pen: Pen, column: GridColumn, upright: bool) -> float:
    text = [paragraph(column.title, _HEAD)]
    if upright or column.align == "left":
        return pen.height(text, column.width - 2 * _ACROSS)
    shortest = int(min(pen.width(column.title, _HEAD), 24)) + 1
    return next(n for n in count(shortest) if pen.height(text, n) <= column.width - _ACROSS)
