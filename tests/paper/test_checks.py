"""The checks that other tests rely on must themselves be able to fail."""

import io
from dataclasses import dataclass

import pytest
from reportlab.pdfgen.canvas import Canvas

from tests.support.pdf import Pdf
from wprint.paper.document import Document
from wprint.paper.geometry import PAPERS, Size
from wprint.paper.piece import Piece
from wprint.paper.style import BODY


@dataclass(frozen=True)
class Tag(Piece):
    text: str
    size = Size(20, 10)

    def draw(self, pen):
        pen.text(1, 6, self.text, BODY)


@dataclass(frozen=True)
class Heap(Piece):
    size = Size(100, 100)

    def draw(self, pen):
        pen.stamp(Tag("a"), 20, 20)
        pen.stamp(Tag("b"), 30, 25)


@pytest.mark.parametrize(
    ("draw", "fault"),
    [
        (lambda pen: None, "blank"),
        (lambda pen: pen.text(5, 50, "Edge", BODY), "ink in the margin"),
        (lambda pen: pen.text(50, 50, "Tiny", BODY.at(6)), "'Tiny' is only 6.0 pt"),
        (lambda pen: [pen.text(x, 50, "Twice", BODY) for x in (50, 55)], "runs into"),
        (lambda pen: pen.stamp(Tag("Much too long for it"), 50, 50), "is clipped"),
        (lambda pen: pen.stamp(Heap()), "pieces overlap"),
    ],
)
def test_each_fault_is_seen(draw, fault):
    document = Document("Faulty", PAPERS["a4"])
    draw(document.new_page())
    [found] = Pdf(document.finish()).faults()
    assert fault in found


def test_a_font_that_is_not_embedded_is_seen():
    canvas = Canvas(io.BytesIO())
    canvas.drawString(100, 100, "Plain")
    assert Pdf(canvas.getpdfdata()).faults() == ["Helvetica is not embedded"]
