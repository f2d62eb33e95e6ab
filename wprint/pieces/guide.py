"""A game's guide: its drawn cover, then the pages that teach it."""

from collections.abc import Mapping
from dataclasses import dataclass

from wprint.i18n import _
from wprint.paper.pen import Pen
from wprint.paper.piece import Piece
from wprint.paper.sheet import PAGE
from wprint.paper.style import ASIDE, BODY, DISPLAY, INK, LABEL
from wprint.paper.text import Align, StyledParagraph, paragraph
from wprint.pieces.contents import PieceGroup, TableSetup
from wprint.pieces.figure_parts import Figure
from wprint.pieces.text_pages import text_pages
from wprint.pieces.theme import Theme
from wprint.wording.cards import Card, guide


@dataclass(frozen=True)
class GuideCover(Piece):
    theme: Theme
    title: str
    about: str
    credit: str
    art: Figure
    feel: Card
    facts: Card

    size = PAGE
    fills_page = True

    def draw(self, pen: Pen) -> None:
        page = self.box.inset(3, 1)
        title, page = page.split_top(27)
        pen.label(title, self.title, DISPLAY._replace(size=68, leading=1), "centre")
        about = [paragraph(self.about, ASIDE.at(16).inked(self.theme.accent), "centre")]
        page = page.split_top(pen.write(page, about), 6)[1]

        words = self._words("left" if pen.is_large_print else "centre")
        margin = 0 if pen.is_large_print else 14
        picture, foot = page.split_bottom(pen.height(words, page.width - 2 * margin), 9)
        scale = min(picture.width / Figure.WIDTH, picture.height / self.art.height)
        with pen.at(picture.centre[0], picture.bottom - self.art.height * scale, scale=scale):
            self.art.draw(pen)
        pen.write(foot.inset(margin, 0), words)

    def _words(self, align: Align) -> list[StyledParagraph]:
        accent = self.theme.accent
        text = [paragraph(each.text, BODY.at(12), align, 4) for each in self.feel.paragraphs]
        for each in self.facts.paragraphs:
            lead = paragraph(f"{each.lead}\u2002", LABEL.at(8).inked(accent), align, 0.6)
            text.append(lead._replace(spans=(*lead.spans, *paragraph(each.rest, BODY).spans)))
        ours = _("This guide is in our own words, and its times are our estimates.")
        text[-1] = text[-1]._replace(after=5)
        return [*text, paragraph(f"{self.credit} {ours}", ASIDE.at(9).inked(INK), align)]


def guide_pages(
    table: TableSetup, theme: Theme, family: str, figures: Mapping[str, Figure], art: Figure
) -> PieceGroup:
    texts = guide(family, "cover", table.house).values()
    cover = GuideCover(theme, table.title, table.about, table.credit, art, *texts)
    sections = [(card, None) for card in guide(family, "guide", table.house).values()]
    pages = text_pages(table, theme, _("The guide"), sections, figures)
    return PieceGroup("guide", _("The guide"), [cover, *pages])
