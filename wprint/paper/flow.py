"""Runs text and figures down a column, from page to page."""

from collections.abc import Callable

from wprint.paper.document import Document
from wprint.paper.geometry import Box
from wprint.paper.pen import Pen
from wprint.paper.text import Paragraph, wrap


class Flow:
    """`furnish` draws each new page's header or footer, given the pen and the page's number."""

    def __init__(
        self, document: Document, frame: Box, furnish: Callable[[Pen, int], None] | None = None
    ) -> None:
        self.document = document
        self.pen = document.pen
        self.frame = frame
        self._furnish = furnish
        self._y = float("inf")  # no page is started until something needs one

    @property
    def room(self) -> float:
        """The height left on this page."""
        return max(self.frame.bottom - self._y, 0)

    def end_page(self) -> None:
        """Whatever comes next starts a page."""
        self._y = float("inf")

    def need(self, height: float) -> None:
        """Start a page unless this much is left: call it before a heading and its bookmark."""
        if self._y + min(height, self.frame.height) > self.frame.bottom + 0.01:
            self.document.new_page()
            self._y = self.frame.y
            if self._furnish:
                self._furnish(self.pen, self.document.page_count)

    def space(self, height: float) -> None:
        """Leave a gap, except at the top of a page."""
        if self._y > self.frame.y:
            self._y += height

    def take(self, height: float) -> Box:
        """A full-width box on one page, to draw a figure or a table's row in."""
        self.need(height)
        box = self.frame._replace(y=self._y, height=height)
        self._y += height
        return box

    def write(self, *text: Paragraph) -> None:
        """Paragraphs at their full size. None leaves a single line alone on a page."""
        for each in text:
            lines = wrap(self.pen.typesetter, each, self.frame.width)
            for index, line in enumerate(lines):
                left = len(lines) - index
                together = left if left <= (2 if index else 3) else 1 if index else 2
                self.need(line.height * together)
                box = self.take(line.height)
                self.pen.set_line(line, box.x, box.y, box.width)
                self.space(line.after)
