"""The examples on the Rule Game's cards. They follow the round that the last card plays out."""

from wprint.i18n import _, pgettext
from wprint.paper.geometry import Box, polar
from wprint.paper.pen import Pen
from wprint.paper.style import BODY, STRONG, Stroke
from wprint.pieces.figure_parts import CAPTION, THIN, arrow, bubble, caption, stack
from wprint.pieces.rule_cards import Figure
from wprint.pieces.theme import RULE

_ACCENT = RULE.accent
_LINE = Stroke(_ACCENT, 0.25)
_DASHED = Stroke(_ACCENT, 0.25, (1, 0.9))
_WORD = BODY._replace(size=9.5, leading=1)


def _words() -> list[str]:
    return [
        pgettext("example", "lemon"),
        pgettext("example", "orange"),
        pgettext("example", "cherry"),
        pgettext("example", "bread"),
    ]


def _series(pen: Pen) -> None:
    cells = Box(-40, 0, 80, 6.5).columns(4, 5.5)
    for index, (cell, word) in enumerate(zip(cells, [*_words()[:3], "?"], strict=True)):
        fill = None if index else _ACCENT.tint(0.12)
        pen.rect(cell, _DASHED if word == "?" else _LINE, fill, radius=3.25)
        pen.label(cell.inset(0.8), word, _WORD, "centre")
        if index:
            arrow(pen, (cell.x - 4.4, 3.25), (cell.x - 1.1, 3.25))
    caption(pen, cells[0].centre[0], 7.3, 16, _("the pilot"))
    caption(pen, cells[-1].centre[0], 7.3, 16, _("your word"))


def _bids(pen: Pen) -> None:
    for x, word, chips in ((-34, pgettext("example", "canary"), 1), (10, _words()[1], 2)):
        bubble(pen, Box(x - 4, 0, 19, 6.5), word, _ACCENT)
        stack(pen, x + 22, 6.5, 0, chips, _ACCENT)
    arrow(pen, (-4, 3.25), (2, 3.25))
    caption(pen, -23, 8.6, 34, _("Ana opens with 1"))
    caption(pen, 21, 8.6, 36, _("Ben outbids with 2"))


def _choices(pen: Pen) -> None:
    level = 11 - 1.7 * 4
    pen.line((-40, level), (40, level), THIN._replace(dash=(0.8, 0.8)))
    choices = (
        (_("highest stake"), 4, 0),
        (pgettext("figure", "fold"), 2, 0),
        (pgettext("figure", "match"), 2, 2),
        (pgettext("figure", "raise"), 2, 4),
    )
    for x, (name, staked, added) in zip((-30, -10, 10, 30), choices, strict=True):
        stack(pen, x, 11, staked, added, _ACCENT)
        caption(pen, x, 12, 20, name)


def _nested_rules(pen: Pen) -> None:
    rules = (_("citrus fruits"), _("fruits"), _("things to eat"))
    for index, (rule, right) in enumerate(zip(rules, (-4, 17.5, 40), strict=True)):
        box = Box(-37.6 - 1.2 * index, 2.4 - 1.2 * index, 0, 12 + 2.4 * index)
        fill = None if index else _ACCENT.tint(0.12)
        pen.rect(box._replace(width=right - box.x), _LINE, fill, radius=box.height / 2)
        slot = Box(right - 20.5, 8.6, 19, 5.4) if index else Box(-33, 8.6, 24, 5.4)
        pen.label(slot, rule, CAPTION.inked(_ACCENT), "centre")
    for x, word in zip((-28, -14, 6.5, 28.5), _words(), strict=True):
        pen.label(Box.around(x, 6.6, 13.5, 4.5), word, _WORD, "centre")


def _battle(pen: Pen) -> None:
    for x, seconds in ((-33, 4), (10, 12)):
        pen.circle((x, 5.5), 5.5, _LINE)
        spent = [polar(x, 5.5, 4.5, 90 - step * 5) for step in range(seconds * 6 + 1)]
        pen.polygon([(x, 5.5), *spent], fill=_ACCENT.tint(0.22))
        pen.line((x, 5.5), spent[-1], Stroke(_ACCENT, 0.45))
    bubble(pen, Box(-25, 1.5, 20, 6.5), pgettext("example", "banana!"), _ACCENT)
    bubble(pen, Box(18, 1.5, 20, 6.5), "…", _ACCENT)
    caption(pen, -21, 12.5, 37, _("“Yellow things” is answered."))
    caption(pen, 22, 12.5, 36, _("The next rule is not: it wins."))


def _catch_all(pen: Pen) -> None:
    for index, right in enumerate((-29, -21, -12, -2)):
        box = Box(-35.2 - 1.2 * index, 4.8 - 1.2 * index, 0, 4.4 + 2.4 * index)
        fill = None if index else _ACCENT
        pen.rect(box._replace(width=right - box.x), _LINE, fill, radius=box.height / 2)
    pen.rect(Box(-40, 0, 80, 14), _DASHED, radius=7)
    pen.label(Box(1, 2, 35, 5), _("things with a name"), CAPTION, "centre")
    pen.label(Box(1, 6.5, 35, 5.5), _("Jackpot!"), STRONG.at(11).inked(_ACCENT), "centre")


FIGURES = {
    "overview": Figure(11, _series),
    "turn": Figure(12, _bids),
    "betting": Figure(16, _choices),
    "valid_rule": Figure(17, _nested_rules),
    "battle": Figure(17, _battle),
    "jackpot": Figure(14, _catch_all),
}
