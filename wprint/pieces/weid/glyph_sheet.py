"""The Glyph sheet of *weid-: a square whose four corners fold under.

It is drawn as it lies in play, turned by 45° from the page, with a flap on each edge of the inner
square. The back mirrors the flaps, and keeps clear of cuts and folds in case the printer drifts.
"""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from wprint.games.weid.quantities import CORNERS
from wprint.i18n import _, pgettext
from wprint.paper.geometry import Box, Size, polar
from wprint.paper.pen import Pen
from wprint.paper.piece import Piece
from wprint.paper.style import ASIDE, FAINT, FOLD, LABEL, STRONG, WRITING_LINE, Stroke
from wprint.pieces.names import GlyphSize
from wprint.pieces.theme import WEID
from wprint.wording.cards import corner_name

_DRIFT = 3.4
_CAPTION = ASIDE.at(7)
_HINT = _CAPTION.inked(FAINT)
_SPOT = Stroke(WEID.accent.tint(0.7), 0.3, (0, 1))


class _Measures(NamedTuple):
    """The dimensions for one size of sheet. A flap's lines are measured outward from its fold."""

    side: float
    shifted: float
    meaning: float
    name: float
    word: float
    drawing: float  # the radius of the space for it
    spot: float
    type_size: float


_MEASURES: dict[GlyphSize, _Measures] = {
    "small": _Measures(95, 3.6, 8.8, 13.9, 16.8, 0, 4.5, 7.5),
    "medium": _Measures(130, 4, 10.4, 16.4, 19.8, 6, 7.5, 9),
    "large": _Measures(190, 5.5, 15, 24, 28.5, 10, 9.5, 12),
}


@dataclass(frozen=True)
class GlyphSheet(Piece):
    size_name: GlyphSize
    two_sided: bool = False
    is_back: bool = False

    @property
    def size(self) -> Size:
        return Size(self._measures.side, self._measures.side)

    @property
    def back(self) -> "GlyphSheet | None":
        return replace(self, is_back=True) if self.two_sided else None

    def draw(self, pen: Pen) -> None:
        sense = -1 if self.is_back else 1
        with pen.at(*self.box.centre, turn=45 * sense):
            self._draw_centre(pen)
            for index, corner in enumerate(CORNERS):
                with pen.at(0, 0, turn=-90 * index * sense), pen.at(0, -self._depth):
                    self._draw_edge(pen, corner_name(corner))
                    self._draw_flap(pen, corner_name(corner))

    @property
    def _measures(self) -> _Measures:
        return _MEASURES[self.size_name]

    @property
    def _depth(self) -> float:
        """The depth of a flap, which is also half the side of the inner square."""
        return self._measures.side / math.sqrt(8)

    def _draw_centre(self, pen: Pen) -> None:
        inner = Box.around(0, 0, 2 * self._depth, 2 * self._depth)
        if not self.is_back:
            pen.rect(inner, FOLD)
        inner = inner.inset(_DRIFT + 0.6)
        side = self._measures.side / 12
        pen.rect(Box(inner.x, inner.y, side, side), WRITING_LINE, radius=1)
        pen.text(inner.x + side / 2, inner.y + side + 3, _("No."), _CAPTION, "centre")
        WEID.mark(pen, (inner.right - side / 3, inner.bottom - side / 3), side * 2 / 3)
        phase = _("Decline") if self.is_back else _("Rise") if self.two_sided else ""
        pen.text(inner.x, inner.bottom, phase, LABEL.inked(WEID.accent))

    def _draw_edge(self, pen: Pen, name: str) -> None:
        """Draw a corner's name and marker spot inside the fold, to show when the flap is under."""
        size, spot = self._measures.type_size + 1, self._measures.spot
        baseline = _DRIFT + size * 0.27
        pen.text(0, baseline, name, STRONG.at(size).inked(WEID.accent), "centre")
        pen.circle((0, baseline + 2 + spot), spot, _SPOT)

    def _draw_flap(self, pen: Pen, name: str) -> None:
        at = self._measures
        for caption, out in (
            (pgettext("flap", "meaning"), at.meaning),
            (pgettext("flap", "shifted"), at.shifted),
        ):
            half = self._half_width(out + 1.5)
            start = pen.text(-half, -out - 0.3, caption, _CAPTION) - half + 1
            pen.line((start, -out), (half, -out), WRITING_LINE)
        named = pen.text(0, -at.name, name, STRONG.at(at.type_size).inked(WEID.accent), "centre")
        half, caption = self._half_width(at.name + 1.5), pgettext("flap", "word")
        if pen.width(caption, _CAPTION) + 1 < half - named / 2:  # a small flap may have no room
            pen.text(-half, -at.name, caption, _CAPTION)
        tick = at.side / 90
        half = self._half_width(at.word + tick)
        comb = Stroke(WEID.accent, 0.25)
        pen.line((-half, -at.word), (half, -at.word), comb)
        for x in (-half, -half / 3, half / 3, half):
            pen.line((x, -at.word), (x, -at.word - tick), comb)
        if at.drawing:
            out = self._depth - (at.drawing + _DRIFT) * math.sqrt(2)
            frame = [polar(0, -out, at.drawing * math.sqrt(2), angle) for angle in (0, 90, 180)]
            pen.path(frame, _SPOT)
            pen.text(0, -out - at.drawing * 0.45, pgettext("flap", "sign"), _HINT, "centre")

    def _half_width(self, out: float) -> float:
        return self._depth - out - _DRIFT * math.sqrt(2)
