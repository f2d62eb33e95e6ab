"""One long column of type and figures, not yet broken into pages."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from wprint.booklet.arrows import draw_arrows
from wprint.booklet.styles import SUBHEAD
from wprint.paper.geometry import Box
from wprint.paper.pen import Pen
from wprint.paper.style import HAIRLINE, WRITING_LINE, Colour, Stroke, Style
from wprint.paper.text import Span, StyledParagraph, TextLine, paragraph, wrap

Drawing = Callable[[Pen, Box], object]

_WRITING_HEIGHT = 7.5


class FlowItem(NamedTuple):
    """A line or figure that no page break may split. Without `draw` it is a gap."""

    height: float
    draw: Drawing | None = None
    keep: bool = False  # keep it in the same column as the next item
    grouped: bool = False  # like `keep`, but dropped first when a block is too tall


class Flow:
    """Collects a section's lines and figures. `pen` only measures: pages are drawn later."""

    def __init__(self, pen: Pen, width: float, accent: Colour) -> None:
        self.pen = pen
        self.width = width
        self.accent = accent
        self.items: list[FlowItem] = []
        self.head: list[FlowItem] = []  # repeated at the top of each column, like a grid's heading

    def figure(self, height: float, draw: Drawing, *, keep: bool = False) -> None:
        self.items.append(FlowItem(height, draw, keep))

    def gap(self, height: float) -> None:
        self.items.append(FlowItem(height))

    def write(
        self,
        *spans: Span,
        indent: float = 0,
        after: float = 0,
        margin: Span | None = None,
        keep: bool = False,
    ) -> None:
        """Add a paragraph, with `margin` in its indent. Page breaks leave no widow or orphan."""
        self.set(StyledParagraph(spans, indent=indent, after=after), margin=margin, keep=keep)

    def set(self, text: StyledParagraph, *, margin: Span | None = None, keep: bool = False) -> None:
        lines = wrap(self.pen.typesetter, text, self.width)
        for index, line in enumerate(lines):
            left = len(lines) - 1 - index
            held = (index == 0 or left == 1) if left else keep
            self.figure(line.height, partial(_set_line, line, None if index else margin), keep=held)
        if text.after:
            self.gap(text.after)

    def prose(self, text: str, style: Style, *, indent: float = 0) -> None:
        """Add text that a player typed, one paragraph for each of its lines."""
        for each in text.splitlines():
            self.write(Span(each, style), indent=indent, after=0.8)

    def subhead(self, text: str) -> None:
        self.gap(4)
        self.set(paragraph(text, SUBHEAD.inked(self.accent), after=1.2), keep=True)

    def rule(self, stroke: Stroke = HAIRLINE, *, keep: bool = False) -> None:
        self.figure(stroke.width, partial(_underline, stroke, 0), keep=keep)

    def writing_lines(self, count: int, *, indent: float = 0) -> None:
        for _line in range(count):
            self.figure(_WRITING_HEIGHT, partial(_underline, WRITING_LINE, indent))

    @contextmanager
    def together(self, *, keep: bool = False) -> Iterator[None]:
        """Keep what the block adds in one column, if it fits; with `keep`, the next item too."""
        start = len(self.items)
        yield
        drawn = [i for i in range(start, len(self.items)) if self.items[i].draw]
        for index in drawn if keep else drawn[:-1]:
            self.items[index] = self.items[index]._replace(grouped=True)


def height_of(items: Sequence[FlowItem]) -> float:
    return sum(item.height for item in items)


def _set_line(line: TextLine, margin: Span | None, pen: Pen, box: Box) -> None:
    if margin:
        pen.text(box.x + line.paragraph.indent - 2.5, box.y + line.baseline, *margin, "right")
    pen.set_line(line, box.x, box.y, box.width)
    draw_arrows(pen, line, box)


def _underline(stroke: Stroke, indent: float, pen: Pen, box: Box) -> None:
    pen.line((box.x + indent, box.bottom), (box.right, box.bottom), stroke)
