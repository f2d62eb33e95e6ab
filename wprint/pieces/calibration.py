"""The duplex test sheet. Held to the light, it tells the flip edge and how far backs drift.

The front has a cross through its centre. The back has two staircases of dashes, each dash half a
millimetre further from the centre line: the one that the cross runs through gives the offset.
"""

from dataclasses import dataclass

from wprint.i18n import _
from wprint.paper.geometry import MARGIN, Box, Size
from wprint.paper.pen import Pen
from wprint.paper.piece import Piece
from wprint.paper.style import ASIDE, BODY, DISPLAY, HEADING, INK, LABEL, NOTE, Stroke
from wprint.paper.text import paragraph
from wprint.pieces.ruler import draw_ruler

READINGS = [step / 2 for step in range(-12, 13)]

_DOT = 120  # from the centre of the page
_DASH = Stroke(INK, 0.3, (99, 0))
_READING = NOTE.inked(INK)


@dataclass(frozen=True)
class CalibrationFront(Piece):
    paper: Size

    @property
    def size(self) -> Size:
        return self.paper

    def draw(self, pen: Pen) -> None:
        with pen.at(*self.box.centre):
            pen.line((0, -_DOT + 8), (0, _DOT - 8), _DASH)
            reach = self.paper.width / 2 - MARGIN - 4
            pen.line((-reach, 0), (reach, 0), _DASH)
            pen.circle((0, -_DOT), 3.5, fill=INK)
            title = [
                paragraph(_("Front"), LABEL, after=1),
                paragraph(_("Two-sided test"), DISPLAY.at(30), after=3),
                paragraph(_("One sheet tells you how your printer lines up backs."), ASIDE.at(13)),
            ]
            pen.write(Box(-90, -105, 66, 70), title)
            steps = _(
                "Print both pages on one sheet of thin paper, at 100%, in the way that you will "
                "print your kit. Then hold it up to a light with the other side facing you."
            )
            pen.write(Box(24, -100, 66, 70), [paragraph(steps, BODY.at(12))])
            with pen.at(-86, _DOT + 1, turn=90):
                draw_ruler(pen, 0, 0)


@dataclass(frozen=True)
class CalibrationBack(CalibrationFront):
    def draw(self, pen: Pen) -> None:
        with pen.at(*self.box.centre):
            for ring, edge in ((-_DOT, "long"), (_DOT, "short")):
                pen.circle((0, ring), 7, Stroke(INK, 0.3))
                pen.text(10, ring + 1.2, edge, HEADING.at(13))
            pen.text(-22, -62, "X", HEADING, "right")
            pen.text(-90, -14, "Y", HEADING)
            for index, reading in enumerate(READINGS):
                x, y, text = index * 7.2 - 86.4, index * 3.6 - 107, f"{reading:g}"
                pen.line((reading, y - 1.5), (reading, y + 1.5), _DASH)
                pen.line((8, y), (11 + index % 2 * 7, y), Stroke(INK.tint(0.25), 0.1))
                pen.text(12 + index % 2 * 7, y + 0.9, text, _READING)
                pen.line((x - 2.8, -reading), (x + 2.8, -reading), _DASH)
                pen.text(x, 11, text, _READING, "centre")
            self._draw_steps(pen)

    def _draw_steps(self, pen: Pen) -> None:
        reading = (
            _("The dot shows through one ring. Its word is your EDGE."),
            _("The upright line runs through one dash of scale X. Its number is your X."),
            _("The level line runs through one dash of scale Y. Its number is your Y."),
        )
        saving = (
            (_("Save them once, and every kit will use them:"), BODY.at(11)),
            ("wprint defaults --duplex EDGE --back-offset X,Y", NOTE.at(9).inked(INK)),
            (
                _(
                    "If you turned the sheet over by hand, EDGE is “manual”, and the dot must be "
                    "in the upper ring: if it is not, load the sheet the other way round."
                ),
                ASIDE,
            ),
        )
        left = [paragraph(_("Read it against the light"), HEADING.at(14), after=2)]
        left += [paragraph(f"{n}. {s}", BODY.at(11), after=2) for n, s in enumerate(reading, 1)]
        pen.write(Box(-90, 28, 76, 80), left)
        pen.write(Box(12, 29, 82, 80), [paragraph(*each, after=3) for each in saving])
