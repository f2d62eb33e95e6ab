"""The examples on the cards of *weid-. They follow one word, KAM, through its life."""

from collections.abc import Sequence

from wprint.games.weid.quantities import CORNERS, SEATS
from wprint.i18n import _, pgettext
from wprint.paper.geometry import Box, polar
from wprint.paper.pen import Pen
from wprint.paper.style import BODY, INK, STRONG, WHITE, Stroke, Style
from wprint.paper.text import paragraph
from wprint.pieces.figure_parts import CAPTION, arrow, caption, curved_arrow
from wprint.pieces.rule_cards import Figure
from wprint.pieces.theme import WEID
from wprint.wording.cards import corner_name

_ACCENT = WEID.accent
_LINE = Stroke(_ACCENT, 0.25)
_WORD = Style("sans-bold", 11, tracking=0.06)


def _river(pen: Pen, x: float, y: float, width: float) -> None:
    """Draw the example Glyph's sign: three waves."""
    radius = width / 5.66
    for row in (-1, 0, 1):
        for step in range(4):
            side = 1 if step % 2 else -1
            centre = x + (step - 1.5) * radius * 1.414, y + radius * (1.2 * row + side * 0.707)
            pen.arc(centre, radius, 90 * side - 45, 90, Stroke(INK, 0.12 + width / 50))


def _glyph(pen: Pen, x: float, y: float, half: float, corners: str) -> None:
    """Draw a Glyph. `corners` goes clockwise from the top: o open, h hidden, b blank and marked."""
    for index, state in enumerate(corners):
        with pen.at(x, y, turn=-90 * index):
            if state == "o":
                pen.polygon(
                    [(-half, -half), (0, -2 * half), (half, -half)], _LINE, _ACCENT.tint(0.12)
                )
            elif state == "b":
                pen.circle((0, -half - 1.6), 1.1, fill=_ACCENT)
    pen.rect(Box.around(x, y, 2 * half, 2 * half), _LINE, WHITE)
    _river(pen, x, y, half * 1.2)


def _word(pen: Pen, x: float, y: float, thirds: Sequence[str], changed: int | None = None) -> None:
    """Draw a word on a line that is marked in thirds, as on a flap."""
    cell = 2.6 + 3 * len(thirds[0])
    pen.line((x - 1.5 * cell, y), (x + 1.5 * cell, y), _LINE)
    for index, letters in enumerate(thirds):
        middle = x + (index - 1) * cell
        if index == changed:
            pen.rect(Box(middle - cell / 2, y - 5.2, cell, 5.05), fill=_ACCENT.tint(0.15))
        pen.text(middle, y - 1.2, letters, _WORD, "centre")
    for tick in (-1.5, -0.5, 0.5, 1.5):
        pen.line((x + tick * cell, y), (x + tick * cell, y - 1.2), _LINE)


def _four_corners(pen: Pen) -> None:
    meanings = (
        pgettext("example", "river"),
        pgettext("example", "swift"),
        pgettext("example", "time"),
        pgettext("example", "to flow"),
    )
    _glyph(pen, 0, 20, 9.5, "oooo")
    places = ((0, 8.8, 0), (14.2, 21, 1), (0, 33.2, 0), (-14.2, 21, -1))
    notes = (Box(9, 0, 26, 7), Box(21, 16, 19, 8), Box(-35, 33, 26, 7), Box(-40, 16, 19, 8))
    words = ("KAM", "KEM", "KAL", "TAM")
    for corner, word, meaning, (x, y, side), note in zip(
        CORNERS, words, meanings, places, notes, strict=True
    ):
        pen.text(x - side * 0.9, y, word, _WORD._replace(size=7.5, tracking=0), "centre")
        name = STRONG._replace(size=9, leading=1.05, colour=_ACCENT)
        lines = ((corner_name(corner), name), (meaning, CAPTION))
        pen.write(note, [paragraph(*line, "left" if note.x > 0 else "right") for line in lines])


def _first_glyph(pen: Pen) -> None:
    for x, corners, text in (
        (-34, "obbb", _("placed: one corner open, three marked")),
        (8, "ohbb", _("written on in secret: one marker gone")),
    ):
        _glyph(pen, x, 7, 3.4, corners)
        pen.label(Box(x + 8, 2, 25, 10), text, CAPTION)


def _corner_states(pen: Pen) -> None:
    states = (("obbb", _("a blank corner")), ("ohbb", _("now hidden")), ("oobb", _("now open")))
    for x, (corners, name) in zip((-30, 0, 30), states, strict=True):
        _glyph(pen, x, 7.4, 3.6, corners)
        pen.path([(x + 3.6, 3.8), (x + 7.2, 7.4), (x + 3.6, 11)], _LINE._replace(dash=(0, 0.6)))
        caption(pen, x + 1, 14.3, 20, name)
    for x, step in ((-15, pgettext("figure", "write")), (15, pgettext("figure", "unveil"))):
        arrow(pen, (x - 4, 8), (x + 6, 8))
        caption(pen, x + 1, 3.6, 16, step)


def _compound(pen: Pen) -> None:
    for x, thirds, meaning in (
        (-31.5, "KAM", pgettext("example", "river")),
        (-7, "DUR", pgettext("example", "stone")),
        (27, ("KA", "MD", "UR"), pgettext("example", "bridge")),
    ):
        _word(pen, x, 5.5, thirds)
        caption(pen, x, 6.6, 22, meaning)
    pen.text(-19.25, 4.4, "+", BODY.at(12), "centre")
    arrow(pen, (4.5, 3), (11, 3))


def _turning_tide(pen: Pen) -> None:
    for x, first, sense, name in ((-20, 0, -1, _("Rise")), (20, SEATS - 1, 1, _("Decline"))):
        for seat in range(SEATS):
            angle, active = 90 - 90 * seat, seat == first
            centre = polar(x, 13, 10.5, angle)
            pen.circle(centre, 2.5, _LINE, _ACCENT if active else None)
            number = STRONG.at(9).inked(WHITE if active else INK)
            pen.label(Box.around(*centre, 5, 5), str(seat + 1), number, "centre")
            curved_arrow(pen, (x, 13), 10.5, angle + 21 * sense, 48 * sense)
        pen.label(Box.around(x, 13, 14, 6), name, CAPTION.at(9).inked(_ACCENT), "centre")


def _corruption(pen: Pen) -> None:
    _word(pen, -22, 5.5, ("KA", "MD", "UR"), changed=1)
    arrow(pen, (-4, 3), (4, 3))
    _word(pen, 22, 5.5, ("KA", "ND", "UR"), changed=1)
    caption(pen, 0, 7, 78, _("“Every middle M becomes N.”"))


def _shift(pen: Pen) -> None:
    _word(pen, -22, 5.5, ("KA", "ND", "UR"))
    width = pen.text(6, 4.4, pgettext("example", "bridge"), BODY.at(11), "centre")
    pen.line((5 - width / 2, 3.6), (7 + width / 2, 3), Stroke(_ACCENT, 0.35))
    arrow(pen, (16, 3.3), (22, 3.3))
    pen.label(Box(24, 0.7, 16, 5.5), pgettext("example", "toll"), STRONG.at(11).inked(_ACCENT))
    caption(pen, 0, 7, 78, _("The king has put a gate on every crossing."))


def _fading(pen: Pen) -> None:
    for index, letters in enumerate(("KAM", "KAMDUR", "KANDUR", "KANDU", "ANDU")):
        style = _WORD._replace(size=12 - index, tracking=0.3, colour=_ACCENT.tint(1 - index * 0.15))
        pen.text(0, 4 + index * 6.5, letters, style, "centre")
    pen.line((-9, 34), (9, 34), Stroke(_ACCENT.tint(0.3), 0.6, (0, 3)))


FIGURES = {
    "silence": Figure(40, _four_corners),
    "setup": Figure(13, _first_glyph),
    "rise": Figure(17.5, _corner_states),
    "new_glyph": Figure(10, _compound),
    "decline": Figure(26, _turning_tide),
    "corruption": Figure(10.5, _corruption),
    "shift": Figure(10.5, _shift),
    "epilogue": Figure(35, _fading),
}
