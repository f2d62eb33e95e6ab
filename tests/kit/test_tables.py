"""Kits for particular tables, as a workshop or the companion asks for them."""

import pickle
from dataclasses import dataclass, replace

from tests.support.pdf import Pdf
from wprint.catalogue import find
from wprint.kit.job import make_tables
from wprint.kit.options import PrintOptions
from wprint.kit.tables import TableKit
from wprint.paper.piece import Piece
from wprint.paper.sheet import PAGE
from wprint.paper.style import BODY
from wprint.pieces.contents import PieceGroup

TABLES = [
    TableKit(find("rule"), ("Ada", "Bob"), "Sam", "Table 1", "K7QF", house={"chips": 5}),
    TableKit(find("rule"), ("Cleo", "Dev", "Eli"), "Tess", "Table 2", "M3XR"),
    TableKit(find("weid"), ("Fay", "Gil", "Hal", "Ida"), label="Table 3", code="W9TD"),
]


@dataclass(frozen=True)
class Checklist(Piece):
    size = PAGE
    fills_page = True

    def draw(self, pen):
        pen.label(self.box, "Bring scissors", BODY)


def test_every_sheet_belongs_to_one_table_and_says_which():
    pdf = Pdf(make_tables(pickle.loads(pickle.dumps(TABLES)), PrintOptions()).pdf)
    for page in pdf.pages[1:]:
        [table] = [table for table in TABLES if f"{table.label} · {table.code}" in page.text]
        strangers = {name for other in TABLES if other is not table for name in other.names}
        assert not {text.text for text in page.content.texts} & strangers
    assert "5 chips each" in pdf.text
    assert "FOR THE LARGEST OF 2 TABLES" in pdf.pages[0].text
    assert pdf.faults() == []


def test_a_join_card_leads_with_its_code_and_has_a_qr_code_only_if_the_address_is_known():
    tables = [TABLES[0], replace(TABLES[1], url="http://192.168.1.20/t/M3XR")]
    [page] = Pdf(make_tables(tables, PrintOptions(only=("join",))).pdf).pages
    largest = [max(card.texts, key=lambda text: text.type_size).text for card in page.pieces]
    assert largest == ["K7QF", "M3XR"]
    assert page.qr_codes() == ["http://192.168.1.20/t/M3XR"]
    assert list(page.faults()) == []


def test_leading_pages_come_first_and_count_as_sheets():
    steps = []
    made = make_tables(
        TABLES[:1],
        PrintOptions(duplex="long"),
        leading=[PieceGroup("cover", "Checklist", [Checklist()])],
        progress=lambda *step: steps.append(step),
    )
    pdf = Pdf(made.pdf)
    assert pdf.bookmarks[:2] == [(0, "Checklist", 1), (0, "Before you start", 3)]
    assert "Bring scissors" in pdf.pages[0].text
    assert "paper · p. 11 1 scoresheet" in pdf.pages[2].text
    assert "SCORESHEET" in pdf.pages[10].text
    assert steps == [(page, made.pages) for page in range(1, len(pdf.pages) + 1)]
