"""Small cards to draw from a pile: pilot words and prompts."""

from dataclasses import dataclass

from wprint.paper.geometry import Size
from wprint.paper.pen import Pen
from wprint.paper.piece import Piece
from wprint.paper.sheet import PAGE
from wprint.paper.style import BODY, LABEL
from wprint.pieces.theme import Theme


@dataclass(frozen=True)
class WordSlip(Piece):
    theme: Theme
    deck: str
    text: str

    size = Size(PAGE.width / 4, PAGE.height / 12)
    large_print_scale = 2

    def draw(self, pen: Pen) -> None:
        deck, word = self.box.inset(3).split_top(4.5)
        pen.label(deck, self.deck, LABEL.inked(self.theme.accent), "centre")
        pen.label(word, self.text, BODY.at(18), "centre")


@dataclass(frozen=True)
class PromptCard(WordSlip):
    size = Size(PAGE.width / 3, PAGE.height / 6)

    def draw(self, pen: Pen) -> None:
        head, body = self.box.inset(4, 3).split_top(6.5, 1)
        emblem, deck = head.split_left(4.5, 2)
        self.theme.mark(pen, emblem.centre, emblem.width)
        pen.label(deck, self.deck, LABEL.inked(self.theme.accent))
        pen.label(body, self.text, BODY._replace(size=14, leading=1.15), "centre")
