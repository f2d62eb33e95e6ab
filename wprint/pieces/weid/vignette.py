"""A card for sketching one story of *weid-."""

from dataclasses import dataclass

from wprint.i18n import _, pgettext
from wprint.paper.geometry import Size
from wprint.paper.pen import Pen
from wprint.paper.piece import Piece
from wprint.paper.style import HAIRLINE, NOTE, STRONG, WRITING_LINE
from wprint.pieces.forms import blank
from wprint.pieces.theme import WEID

_SIZE = Size(60, 65)  # two fill the strip beside a medium Glyph sheet


@dataclass(frozen=True)
class Vignette(Piece):
    number: int

    size = _SIZE

    def draw(self, pen: Pen) -> None:
        pen.stamp(_Unnumbered())
        pen.text(4, 7.4, str(self.number), STRONG.at(12).inked(WEID.accent))


@dataclass(frozen=True)
class _Unnumbered(Piece):
    size = _SIZE

    def draw(self, pen: Pen) -> None:
        inside = self.box.inset(4)
        x = inside.right
        for phase in () if pen.is_large_print else (_("Decline"), _("Rise")):
            x -= pen.text(x, 7, phase, NOTE, "right") + 2.4
            pen.circle((x, 6.1), 1.3, WRITING_LINE)
            x -= 4.5
        picture, word = inside.split_top(5.5)[1].split_bottom(8)
        pen.rect(picture, HAIRLINE, radius=1.5)
        blank(pen, word, pgettext("vignette", "word"))
