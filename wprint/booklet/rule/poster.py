"""The series as a poster: each word inside the widening ring of its rule."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import degrees

from wprint.booklet.book import Book
from wprint.booklet.rule.rings import BLANK, CLEAR, Ring, RingLayout
from wprint.booklet.styles import LEAD, SMALL, SMALL_ASIDE
from wprint.games.rule.state import Series
from wprint.i18n import _
from wprint.paper.geometry import Box, polar
from wprint.paper.pen import Pen
from wprint.paper.style import LABEL, WHITE, Colour, Stroke
from wprint.paper.text import StyledParagraph, TextLine, height_of, paragraph
from wprint.text import letters

_AROUND = 7  # above and below the rings


def posters(book: Book, title: str, series: Series, outcome: str) -> None:
    """Add the poster in what is left of this page, and on more pages if the series is long."""
    pen, accent, width = book.document.pen, book.theme.accent, book.frame.width
    key = _("Read from the bottom up. Each ring is a rule, and holds every word inside it.")
    if not all(link.rule for link in series[1:]):
        key += " " + _("A dotted ring has no rule on record.")
    last_words = paragraph(outcome, LEAD if len(outcome) < 120 else SMALL, "centre", after=0.8)

    def caption(heading: str, *, last: bool) -> list[StyledParagraph]:
        name = paragraph(heading, LABEL.at(8).inked(accent), "centre", after=1.5)
        return [name, *([last_words] if last else []), paragraph(key, SMALL_ASIDE, "centre")]

    below = pen.height(caption(title, last=True), width)
    book.need(below + width * 0.75)
    book.list_in_contents(title)
    diameter = min(width, book.room - below - 2 * _AROUND)
    pages = list(RingLayout(pen.typesetter, accent, diameter).posters(series))
    for number, rings in enumerate(pages, 1):
        if number > 1:
            book.new_page()
        heading = f"{title} · {number}/{len(pages)}" if pages[1:] else title
        text = caption(heading, last=number == len(pages))
        book.fill_page(_Poster(rings, diameter, text, accent).draw)


@dataclass(frozen=True)
class _Poster:
    rings: Sequence[Ring]
    diameter: float
    caption: Sequence[StyledParagraph]
    accent: Colour

    def draw(self, pen: Pen, box: Box) -> None:
        below, widest = pen.height(self.caption, box.width), self.rings[-1].diameter
        diameter = min(widest, self.diameter)
        foot = box.y + (box.height + diameter - below) / 2
        pen.write(Box(box.x, foot + _AROUND, box.width, below), self.caption)
        with pen.at(box.centre[0], foot, scale=diameter / widest):
            for index in range(len(self.rings) - 1, 0, -1):
                self._draw_ring(pen, index)
            disc = self.rings[0]
            pen.circle((0, -disc.diameter / 2), disc.diameter / 2, fill=self.accent)
            _straight(pen, disc, -disc.diameter, 0, WHITE)

    def _draw_ring(self, pen: Pen, index: int) -> None:
        ring, inner = self.rings[index], self.rings[index - 1]
        radius, depth = ring.diameter / 2, 1 - (index - 1) / (len(self.rings) - 1)
        edge = Stroke(self.accent, 0.35, () if ring.has_rule else (0, 1.2))
        pen.circle((0, -radius), radius, edge, self.accent.tint(0.02 + 0.16 * depth**1.5))
        along = radius - CLEAR
        for line in ring.curved:
            _curved(pen, line, -radius, along - line.baseline)
            along -= line.height
        _straight(pen, ring, ring.word_depth - ring.diameter, -inner.diameter, self.accent)


def _straight(pen: Pen, ring: Ring, top: float, bottom: float, ruling: Colour) -> None:
    y = (top + bottom - height_of(ring.straight)) / 2
    for line in ring.straight:
        if line.spans[0].text.strip(BLANK):
            pen.set_line(line, -ring.width / 2, y, ring.width)
        else:
            level = y + line.baseline
            pen.line((-ring.width / 2, level), (ring.width / 2, level), Stroke(ruling, 0.15))
        y += line.height


def _curved(pen: Pen, line: TextLine, centre: float, radius: float) -> None:
    """Draw a line of text letter by letter along the top of a circle."""
    ((text, style),) = line.spans
    measured = [(letter, pen.width(letter, style)) for letter in letters(text)]
    along = -sum(width for _letter, width in measured) / 2
    for letter, width in measured:
        turn = -degrees((along + width / 2) / radius)
        with pen.at(*polar(0, centre, radius, 90 + turn), turn=turn):
            pen.text(0, 0, letter, style, "centre")
        along += width
