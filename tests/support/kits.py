"""Kits and fonts for tests."""

import struct
from functools import cache
from pathlib import Path

import uharfbuzz

from tests.support.pdf import Pdf
from wprint import KitOptions, make_kit
from wprint.data import FONTS

EVERYTHING = str(Path(__file__).parent.parent / "kit" / "everything.toml")
GLYPH_SIDES = {"small": 95, "medium": 130, "large": 190}


def kit(*games, **options):
    """The kit for these options, read back."""
    return _kit(KitOptions(games=games, **options))


@cache
def _kit(options):
    return Pdf(make_kit(options).pdf)


def sized(pieces, width, height=None):
    return [piece for piece in pieces if piece.size == (width, height or width)]


def back_pages(pdf, duplex):
    count = len(pdf.pages)
    if duplex == "manual":
        return range(count // 2 + 1, count + 1)
    return range(2, count + 1, 2) if duplex != "none" else ()


def font_for(path, drawn_as):
    """Write a font for another script: Noto Sans, with each character drawn as a Latin letter."""
    data = bytearray((FONTS / "NotoSans-Regular.ttf").read_bytes())
    latin = uharfbuzz.Font(uharfbuzz.Face(bytes(data)))
    groups = b"".join(
        struct.pack(">3I", ord(character), ord(character), latin.get_nominal_glyph(ord(letter)))
        for character, letter in sorted(drawn_as.items())
    )
    cmap = struct.pack(">4HI2H3I", 0, 1, 3, 10, 12, 12, 0, 16 + len(groups), 0, len(drawn_as))
    struct.pack_into(">2I", data, data.index(b"cmap") + 8, len(data), len(cmap + groups))
    path.write_bytes(data + cmap + groups)
    return path
