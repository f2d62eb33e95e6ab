import math
from dataclasses import dataclass

import pytest

from tests.support.pdf import Pdf
from wprint.paper.document import Document
from wprint.paper.duplex import on_the_back
from wprint.paper.geometry import PAPERS, Size
from wprint.paper.layout import cuts
from wprint.paper.piece import Piece
from wprint.paper.sheet import sheets
from wprint.paper.style import BODY

SMALL = Size(60, 65)


@dataclass(frozen=True)
class Card(Piece):
    name: str = "card"
    shape: Size = SMALL

    @property
    def size(self):
        return self.shape

    @property
    def back(self):
        return Card(self.name, self.shape)

    def draw(self, pen):
        pen.label(self.box, self.name, BODY, "centre")


@pytest.mark.parametrize("count", [1, 11, 12, 13, 24])
def test_no_full_sheet_vanishes_and_no_blank_one_appears(count):
    cards = [Card(str(number)) for number in range(count)]
    laid = list(sheets(cards, PAPERS["a4"]))
    assert len(laid) == math.ceil(count / 12)
    assert [piece for sheet in laid for piece, _box in sheet.placed] == cards


def test_neighbours_share_their_cuts():
    [sheet] = sheets([Card()] * 12, PAPERS["letter"])
    assert len(cuts(sheet.to_cut)) == 4 + 5


def test_a_gap_takes_smaller_pieces_only_if_they_fill_its_height():
    big = Card(shape=Size(130, 130))
    assert len(list(sheets([big] * 2 + [Card()] * 4, PAPERS["a4"]))) == 1
    assert len(list(sheets([big] * 2 + [Card(shape=Size(50, 50))], PAPERS["a4"]))) == 2


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("duplex", ["long", "short", "manual"])
def test_each_back_of_a_part_filled_sheet_lands_on_its_own_front(paper, duplex):
    size = PAPERS[paper]
    [sheet] = sheets([Card(str(number)) for number in range(7)], size)
    document = Document("Flip", size)
    document.new_page().stamp(sheet)
    with on_the_back(pen := document.new_page(), size, duplex, (0, 0)):
        pen.stamp(sheet.back)
    front, back = Pdf(document.finish()).pages
    fronts = {piece.text: piece.centre for piece in front.pieces}
    assert len(back.pieces) == 7
    for piece in back.pieces:
        x, y = piece.centre
        behind = (x, size.height - y) if duplex == "short" else (size.width - x, y)
        assert math.dist(behind, fronts[piece.text]) < 0.1
