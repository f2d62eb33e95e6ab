"""Font files: the bundled ones, and those that people add for other scripts."""

import unicodedata
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from wprint.data import FONTS
from wprint.errors import WprintError
from wprint.i18n import _
from wprint.paper.style import FontName

_FILES: dict[FontName, str] = {
    "serif": "GentiumBookPlus-Regular.ttf",
    "serif-bold": "GentiumBookPlus-Bold.ttf",
    "serif-italic": "GentiumBookPlus-Italic.ttf",
    "sans": "NotoSans-Regular.ttf",
    "sans-bold": "NotoSans-Bold.ttf",
}
_LARGEST_FILE = 200_000_000
_NO_TEXT = "\u200b"


class FontGlyph(NamedTuple):
    """A positioned glyph. Lengths are in thousandths of the type size, as in a PDF."""

    id: int
    text: str  # what copying it from the page gives
    advance: float
    right: float
    up: float


class Font:
    def __init__(self, data: bytes) -> None:
        self.face = hb.Face(data)
        self._font = hb.Font(self.face)
        self._unit = 1000 / self.face.upem
        self._widths: dict[int, float] = {}

    def has_table(self, tag: str) -> bool:
        return len(self.face.reference_table(tag)) > 0

    def width(self, glyph_id: int) -> float:
        if glyph_id not in self._widths:
            self._widths[glyph_id] = self._font.get_glyph_h_advance(glyph_id) * self._unit
        return self._widths[glyph_id]

    def shape(self, text: str, *, rtl: bool = False, ligatures: bool = True) -> list[FontGlyph]:
        """Shape text into kerned, joined glyphs, left to right. Id 0 marks a missing character."""
        buffer = hb.Buffer()
        buffer.add_codepoints([ord(character) for character in text])
        buffer.direction = "rtl" if rtl else "ltr"
        buffer.language = "und"  # else the system's locale could change the glyphs
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer, {"liga": ligatures})
        infos, unit = buffer.glyph_infos, self._unit
        ids = [info.codepoint for info in infos]
        texts = self._texts(text, ids, [info.cluster for info in infos])
        return [
            FontGlyph(id, source, at.x_advance * unit, at.x_offset * unit, at.y_offset * unit)
            for id, source, at in zip(ids, texts, buffer.glyph_positions or (), strict=True)
        ]

    def prints(self, letter: str) -> bool:
        """Whether the font can draw this letter. Emoji fonts list some that have no outline."""
        glyphs = self.shape(letter)
        if not all(glyph.id for glyph in glyphs):
            return False
        return not glyphs or letter.isspace() or any(self._has_outline(g.id) for g in glyphs)

    def _has_outline(self, glyph_id: int) -> bool:
        strokes: list[object] = []
        pen = hb.DrawFuncs()
        pen.set_move_to_func(lambda *start: strokes.append(start))
        self._font.draw_glyph(glyph_id, pen, None)
        return bool(strokes)

    def _texts(self, text: str, ids: list[int], starts: list[int]) -> list[str]:
        """Assign each glyph the characters that it shows, for copying and searching."""
        if starts == list(range(len(text))):
            return list(text)
        texts = [_NO_TEXT] * len(ids)
        for start, end in pairwise([*sorted(set(starts)), len(text)]):
            unnamed = [index for index, own in enumerate(starts) if own == start]
            rest = text[start:end]
            if len(unnamed) > 1:
                rest = unicodedata.normalize("NFD", rest)
                for character in rest:
                    plain = self._font.get_nominal_glyph(ord(character))
                    if (index := next((i for i in unnamed if ids[i] == plain), None)) is not None:
                        unnamed.remove(index)
                        texts[index], rest = character, rest.replace(character, "", 1)
            if unnamed and rest:
                texts[unnamed[0]] = rest
        return texts


class TextRun:
    """Glyphs of one font, from left to right."""

    def __init__(self, font: Font, glyphs: list[FontGlyph]) -> None:
        self.font = font
        self.glyphs = glyphs
        self.advance = sum(glyph.advance for glyph in glyphs)
        self.is_whole = all(glyph.id for glyph in glyphs)


@cache
def bundled(name: FontName) -> Font:
    return Font((FONTS / _FILES[name]).read_bytes())


def read_font(path: Path) -> Font:
    """Load a TrueType or OpenType font, or the first font of a collection."""
    try:
        with path.open("rb") as file:
            font = Font(file.read(_LARGEST_FILE))
    except OSError as error:
        raise WprintError(
            _(
                "Cannot read the font {path}: {reason}. Check its name and folder.",
                path=path,
                reason=error.strerror,
            )
        ) from error
    if not font.face.glyph_count or not (font.has_table("glyf") or font.has_table("CFF ")):
        raise WprintError(
            _(
                "{path} is not a font that can be printed. Give a .ttf, .otf or .ttc file.",
                path=path,
            )
        )
    return font
