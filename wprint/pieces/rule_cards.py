"""Rule cards, and the half-size cards that each player keeps at hand."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from wprint.i18n import _, ngettext
from wprint.paper.geometry import Box, Size
from wprint.paper.pen import Pen
from wprint.paper.piece import Piece
from wprint.paper.style import ASIDE, BODY, HEADING, LABEL, NOTE, STRONG, Stroke
from wprint.paper.text import Span, StyledParagraph, paragraph
from wprint.pieces.contents import PieceGroup, TableSetup
from wprint.pieces.theme import Theme
from wprint.wording.cards import Card

FULL, HALF = Size(95, 130), Size(95, 65)


class Figure(NamedTuple):
    """A drawn example, 80 mm wide, whose origin is the middle of its top edge."""

    height: float
    draw: Callable[[Pen], None]


@dataclass(frozen=True)
class RuleCardPiece(Piece):
    theme: Theme
    card: Card
    footer: str
    number: str = ""
    figure: Figure | None = None
    half: bool = False

    @property
    def size(self) -> Size:
        return HALF if self.half else FULL

    def draw(self, pen: Pen) -> None:
        head, body = self.box.inset(7, 5).split_top(*((8, 2.2) if self.half else (9.5, 3)))
        self._draw_head(pen, head)
        body = self._draw_foot(pen, body)
        text = self._paragraphs()
        if self.figure is None:
            pen.write(body, text)
            return
        used = pen.write(body.split_bottom(self.figure.height, 3)[0], text)
        x, y = body.split_top(used, 2)[1].centre
        with pen.at(x, y - self.figure.height / 2):
            self.figure.draw(pen)

    def _draw_head(self, pen: Pen, box: Box) -> None:
        title, emblem = box.split_left(box.width - box.height, 2)
        style = HEADING._replace(size=14 if self.half else 17, leading=1.05)
        pen.label(title, self.card.title, style)
        self.theme.mark(pen, (emblem.centre[0], box.y + emblem.width / 2 - 0.6), emblem.width)
        pen.line((box.x, box.bottom), (box.right, box.bottom), Stroke(self.theme.accent, 0.35))

    def _draw_foot(self, pen: Pen, box: Box) -> Box:
        """Draw the footer and the card's number, and return the room above them."""
        style = ASIDE._replace(size=7.5, leading=1.15)
        footer = [paragraph(line, style) for line in self.footer.splitlines()]
        width = box.width - (10 if self.number else 0)
        above, foot = box.split_bottom(pen.height(footer, width), 2 if footer else 0)
        pen.write(foot._replace(width=width), footer)
        pen.text(box.right, box.bottom - 0.7, self.number, NOTE, "right")
        return above

    def _paragraphs(self) -> list[StyledParagraph]:
        accent = self.theme.accent
        size = 10.2 if self.figure else 11.2
        text, after_ruling = [], False
        for each in self.card.paragraphs:
            if each.ruling:
                tag = "" if after_ruling else _("Our ruling") + "\u2002 "
                spans = (Span(tag, LABEL.inked(accent)), Span(each.text, BODY.at(size - 0.7)))
                text.append(StyledParagraph(spans, after=1.3, indent=2.6, bar=accent))
            else:
                lead = Span(each.lead, STRONG.at(size).inked(accent))
                text.append(
                    StyledParagraph((lead, Span(each.rest, BODY.at(size))), after=size / 6.5)
                )
            after_ruling = each.ruling
        return text


def rule_cards(pieces: list[RuleCardPiece]) -> PieceGroup:
    name = ngettext("{count} rule card", "{count} rule cards", len(pieces))
    return PieceGroup("cards", name, pieces, on_card=True)


def cards_and_aids(
    table: TableSetup, theme: Theme, texts: Mapping[str, Card], figures: Mapping[str, Figure]
) -> list[PieceGroup]:
    """One set of a game's cards, and its `aid` for each player."""
    keys = [key for key in texts if key != "aid"]
    footer = f"{table.title}\n{table.credit}"
    rules = [
        RuleCardPiece(theme, texts[key], footer, f"{number} / {len(keys)}", figures.get(key))
        for number, key in enumerate(keys, 1)
    ]
    aids = [RuleCardPiece(theme, texts["aid"], "", half=True)] * len(table.names)
    name = ngettext("{count} player’s aid", "{count} players’ aids", len(aids))
    return [rule_cards(rules), PieceGroup("cards", name, aids, on_card=True)]
