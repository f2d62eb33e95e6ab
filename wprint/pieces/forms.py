"""Lines and tables to be filled in with a pencil."""

from collections.abc import Sequence
from typing import NamedTuple

from wprint.paper.geometry import Box
from wprint.paper.pen import Pen
from wprint.paper.style import ASIDE, BODY, HAIRLINE, LABEL, WRITING_LINE, Colour, Stroke
from wprint.paper.text import Align, paragraph

_NAME = BODY._replace(size=11, leading=1)


class FormColumn(NamedTuple):
    heading: str
    share: float  # of the table's width, against the other columns' shares
    align: Align = "left"


def blank(pen: Pen, box: Box, caption: str, filled: str = "") -> None:
    """Draw a captioned line to write on, along the bottom of the box."""
    style = ASIDE._replace(size=8.5, leading=1)
    front, line = box.split_left(min(pen.width(caption, style) + 0.1, box.width * 0.4), 1.5)
    pen.write(front._replace(y=box.y + 0.4), [paragraph(caption, style)], "bottom")
    pen.line((line.x, box.bottom), (line.right, box.bottom), WRITING_LINE)
    pen.write(line.inset(0.5, 0.2), [paragraph(filled, _NAME)], "bottom")


def ruled(
    pen: Pen, box: Box, columns: Sequence[FormColumn], rows: int, accent: Colour, head: float = 7
) -> list[list[Box]]:
    """Draw a table. Returns its cells row by row, the headings' first."""
    top, body = box.split_top(head)
    cells = [_cells(row, columns) for row in (top, *body.rows(rows))]
    for cell, column in zip(cells[0], columns, strict=True):
        heading = paragraph(column.heading, LABEL._replace(leading=1.1).inked(accent), column.align)
        pen.write(cell.inset(1.5, 0).split_bottom(1.2)[0], [heading], "bottom")
    for cell in cells[1][1:]:
        pen.line((cell.x, body.y), (cell.x, body.bottom), HAIRLINE)
    for first, *_others in cells[1:]:
        pen.line((box.x, first.bottom), (box.right, first.bottom), HAIRLINE)
    pen.line((box.x, body.y), (box.right, body.y), Stroke(accent, 0.35))
    return cells


def upended_name(pen: Pen, cell: Box, name: str) -> None:
    """Head a narrow column with a name that reads upward, or leave room to write one."""
    pen.line((cell.x, cell.y), (cell.x, cell.bottom), HAIRLINE)
    with pen.at(cell.x, cell.bottom, turn=90):
        pen.label(Box(1.2, 0.2, cell.height - 1.2, cell.width - 0.4), name, _NAME)


def _cells(row: Box, columns: Sequence[FormColumn]) -> list[Box]:
    unit = row.width / sum(column.share for column in columns)
    cells = []
    for column in columns:
        cell, row = row.split_left(column.share * unit)
        cells.append(cell)
    return cells
