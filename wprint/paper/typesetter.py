"""Turns a line of text into glyphs: finds a font for each letter, and orders right-to-left runs."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from wprint.errors import MissingLetter
from wprint.i18n import _, asker, speaking
from wprint.paper.fonts import Font, FontGlyph, TextRun, bundled
from wprint.paper.geometry import POINTS_PER_MM
from wprint.paper.style import FAINT, INK, SOFT, FontName, Style
from wprint.text import letters

STAND_IN = "\ufffd"
_WORDS_AND_SPACES = re.compile(" |[^ ]+")


class ShapedText(NamedTuple):
    runs: list[TextRun]  # from left to right
    advance: float  # thousandths of the type size
    has_stand_in: bool


class Typesetter:
    """Shapes and measures text. A letter in no font is an error, or with `stand_in` a sign."""

    def __init__(self, extra_fonts: Sequence[Font] = (), *, stand_in: bool = False) -> None:
        self._extra_fonts = extra_fonts
        self._stand_in = stand_in
        self.large_type = 0.0  # in large print, the least size at the current scale
        self._shaped: dict[tuple[str, FontName, float, bool], ShapedText] = {}

    def legible(self, style: Style) -> Style:
        """The style that is printed in place of this one."""
        if not self.large_type:
            return style
        font: FontName = "sans-bold" if "bold" in style.font else "sans"
        colour = INK if style.colour in (SOFT, FAINT) else style.colour
        return Style(font, max(style.size, self.large_type), colour, style.leading)

    def width(self, text: str, style: Style) -> float:
        return self.shape(text, style).advance * style.size / 1000 / POINTS_PER_MM

    def shape(self, text: str, style: Style) -> ShapedText:
        key = (text, style.font, style.tracking, style.capitals)
        if not (shaped := self._shaped.get(key)):
            cased = text.upper() if style.capitals else text
            shaped = self._shaped[key] = self._shape(unicodedata.normalize("NFC", cased), style)
        return shaped

    def _shape(self, text: str, style: Style) -> ShapedText:
        """Shape word by word, since most words recur. If a glyph is missing, use fallback fonts."""
        font = bundled(style.font)
        parts = [text] if style.tracking else _WORDS_AND_SPACES.findall(text)
        runs = [_word(part, font, style.tracking) for part in parts]
        has_stand_in = False
        if not all(run.is_whole for run in runs):
            chosen = list(self._choose_fonts(text, style.font))
            has_stand_in = any(letter == STAND_IN for letter, _font in chosen)
            runs = _runs(chosen)
        return ShapedText(runs, sum(run.advance for run in runs), has_stand_in)

    def _choose_fonts(self, text: str, name: FontName) -> Iterator[tuple[str, Font]]:
        fonts = [bundled(name), bundled("sans"), bundled("serif"), *self._extra_fonts]
        previous = fonts[0]
        for letter in letters(text):
            # Spaces and punctuation stay in their neighbour's font, so that a run holds together.
            choices = fonts if letter[0].isalpha() else [previous, *fonts]
            if font := next((font for font in choices if font.prints(letter)), None):
                yield letter, (previous := font)
            elif self._stand_in:
                yield STAND_IN, bundled("sans")
            else:
                absent = (c for c in letter if not any(font.prints(c) for font in fonts))
                raise _missing(next(absent, letter[0]), text)


@lru_cache(maxsize=8192)
def _word(text: str, font: Font, tracking: float) -> TextRun:
    glyphs = font.shape(text, ligatures=not tracking)
    return TextRun(font, _spaced(glyphs, tracking) if tracking else glyphs)


def _spaced(glyphs: list[FontGlyph], tracking: float) -> list[FontGlyph]:
    extra = tracking * 1000
    spaced = [g._replace(advance=g.advance + extra) if g.advance else g for g in glyphs[:-1]]
    return spaced + glyphs[-1:]


def _runs(chosen: list[tuple[str, Font]]) -> list[TextRun]:
    """Shape each stretch of one font and direction, and order them as they are seen."""
    levels = _levels([letter for letter, _font in chosen])
    keyed = [((level, font), letter) for level, (letter, font) in zip(levels, chosen, strict=True)]
    runs = [
        (
            level,
            TextRun(font, font.shape("".join(letter for _key, letter in group), rtl=level == 1)),
        )
        for (level, font), group in groupby(keyed, lambda item: item[0])
    ]
    return [run for _level, run in _reversed_from(1, _reversed_from(2, runs))]


def _reversed_from(
    depth: int, runs: Iterable[tuple[int, TextRun]]
) -> Iterator[tuple[int, TextRun]]:
    for deep, stretch in groupby(runs, lambda run: run[0] >= depth):
        yield from list(stretch)[:: -1 if deep else 1]


def _levels(text: list[str]) -> list[int]:
    """Return each letter's embedding level: 0 left to right, 1 right to left, 2 a 0 inside a 1.

    This is the core of Unicode's bidirectional algorithm, enough for names and short phrases.
    """
    kinds = [unicodedata.bidirectional(letter[0]) for letter in text]
    strong = {"L": False, "R": True, "AL": True}
    base = next((strong[kind] for kind in kinds if kind in strong), False)
    sides: list[bool | None] = []  # whether each is right to left; None takes after its neighbours
    latest = base
    for kind in kinds:
        latest = strong.get(kind, latest)
        sides.append(latest if kind in strong or kind in ("EN", "AN") else None)
    levels, before = [], base
    for index, (kind, side) in enumerate(zip(kinds, sides, strict=True)):
        if side is None:
            after = next((other for other in sides[index:] if other is not None), base)
            rtl = before if before == after else base
        else:
            rtl = before = side
        if rtl:
            levels.append(2 if kind in ("EN", "AN") else 1)
        else:
            levels.append(2 if base else 0)
    return levels


def _missing(character: str, text: str) -> MissingLetter:
    code = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    with speaking(asker()):
        return MissingLetter(
            _(
                "No font here has “{character}” ({code}), in “{text}”. Spell it another way.",
                character=character if character.isprintable() else STAND_IN,
                code=code,
                text="".join(c if c.isprintable() else STAND_IN for c in text[:60]),
            )
        )
