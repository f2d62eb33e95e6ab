"""Draws each compound's family tree."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from math import floor

from wprint.booklet.arrows import arrowhead
from wprint.booklet.book import Book
from wprint.booklet.flow import Flow
from wprint.booklet.styles import CAPTION, ITALIC, SMALL_STRONG, UNTYPED
from wprint.booklet.weid.etymology import origin
from wprint.booklet.weid.tree import COLUMNS, COMPOUND_COLUMN, Branch, Node, Tree, family_tree
from wprint.games.weid.lexicon import Lexicon
from wprint.i18n import _
from wprint.paper.geometry import Box
from wprint.paper.pen import Pen
from wprint.paper.style import INK, WHITE, Stroke
from wprint.paper.text import Span, StyledParagraph, paragraph

_BETWEEN_COLUMNS = 11
_BETWEEN_ROWS = 2.5
_PADDING = 1.3
_TALLEST_WHOLE = 170  # a taller tree runs on from page to page


def compounds(book: Book, words: Lexicon) -> None:
    lead = _(
        "The words as they were first written. Solid lines join words into a compound; "
        "a dotted line changes one letter."
    )
    with book.section(_("The tree of compounds"), lead) as flow, flow.together():
        for number, lexeme in enumerate(lexeme for lexeme in words.values() if lexeme.parts):
            if number:
                flow.gap(2)
                flow.rule(keep=True)
                flow.gap(2)
            flow.write(Span(origin(words, lexeme), CAPTION), keep=True)
            _Figure(flow, words, family_tree(words, lexeme.spot)).add()


@dataclass(frozen=True)
class _Figure:
    flow: Flow
    words: Lexicon
    tree: Tree

    def add(self) -> None:
        rows = self.tree.rows
        if rows * self._pitch <= _TALLEST_WHOLE:
            self.flow.figure(rows * self._pitch, partial(self._draw, float, 0, rows))
            return
        for row in range(rows):  # with every word on a whole row, a page may end after any
            self.flow.figure(self._pitch, partial(self._draw, floor, row, row + 1))

    @cached_property
    def _columns(self) -> list[Box]:
        return Box(0, 0, self.flow.width, 0).columns(COLUMNS, _BETWEEN_COLUMNS)

    @cached_property
    def _pitch(self) -> float:
        return max(map(self._height, self.tree.nodes)) + _BETWEEN_ROWS

    def _height(self, node: Node) -> float:
        width = self._columns[0].width - 2 * _PADDING
        return self.flow.pen.height(self._text(node), width) + 2 * _PADDING

    def _text(self, node: Node) -> list[StyledParagraph]:
        lexeme = self.words[node.spot]
        word, meaning = lexeme.written or UNTYPED, lexeme.senses[0].meaning or UNTYPED
        ink = WHITE if node.column == COMPOUND_COLUMN else INK
        size = 10 if len(word) < 14 and len(meaning) < 50 else 8
        return [
            paragraph(word, SMALL_STRONG._replace(size=size, colour=ink, leading=1.1), "centre"),
            paragraph(meaning, ITALIC._replace(size=size - 1, colour=ink, leading=1.1), "centre"),
        ]

    def _draw(
        self, snap: Callable[[float], float], first: int, end: int, pen: Pen, box: Box
    ) -> None:
        """Draw the tree's rows from `first` up to `end`."""

        def level(node: Node) -> float:
            return (snap(node.row) - first + 0.5) * self._pitch

        with pen.at(box.x, box.y):
            for branch in self.tree.branches:
                self._draw_branch(pen, branch, level(branch.start), level(branch.end), box.height)
            for node in self.tree.nodes:
                if first <= snap(node.row) < end:
                    self._draw_node(pen, node, level(node))

    def _draw_node(self, pen: Pen, node: Node, y: float) -> None:
        column, accent = self._columns[node.column], self.flow.accent
        box = Box.around(column.centre[0], y, column.width, self._height(node))
        fill = accent.tint(0.14) if self.words[node.spot].parts else WHITE
        fill = accent if node.column == COMPOUND_COLUMN else fill
        pen.rect(box, Stroke(accent, 0.25), fill, radius=1.6)
        pen.write(box.inset(_PADDING), self._text(node))

    def _draw_branch(self, pen: Pen, branch: Branch, y0: float, y1: float, height: float) -> None:
        accent = self.flow.accent
        stroke = Stroke(accent, 0.35, () if branch.joins else (0, 0.9))
        x0, x1 = self._columns[branch.start.column].right, self._columns[branch.end.column].x
        turn = x0 + _BETWEEN_COLUMNS * 0.42
        top, bottom = (min(max(y, 0), height) for y in (y0, y1))
        points = [(turn, top), (turn, bottom)]
        if top == y0:
            points.insert(0, (x0, y0))
        if bottom == y1:
            points.append((x1 - 1.5, y1))
            arrowhead(pen, (x1 - 0.2, y1), 2.2, accent)
        if len(set(points)) > 1:
            pen.path(points, stroke)
