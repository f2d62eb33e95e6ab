"""Tiny fonts for any script, so that no test needs one that a machine may lack."""

import io

from fontTools.fontBuilder import FontBuilder
from fontTools.misc.psCharStrings import T2CharString
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from fontTools.ttLib.tables.TupleVariation import TupleVariation

HEIGHT = 600


def tiny_font(family, characters, *, weight=400, italic=False, rights=0, flags=3):
    """Each character is a bar, as many thousandths wide as the font's weight."""
    builder, names = _builder(family, characters, truetype=True)
    builder.setupGlyf(dict.fromkeys(names, _bar(weight)))
    builder.updateHead(flags=flags, macStyle=2 * italic)
    builder.setupOS2(usWeightClass=weight, fsType=rights, fsSelection=int(italic))
    return builder.font


def variable_font(family, characters, *, truetype):
    """Such bars from weight 100 to 900. Its default is the thinnest, like Noto Sans JP's."""
    builder, names = _builder(family, characters, truetype)
    builder.setupOS2(usWeightClass=100, fsType=0)
    builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
    if truetype:
        builder.setupGlyf(dict.fromkeys(names, _bar(100)))
        widening = [(0, 0), (0, 0), (800, 0), (800, 0), *[(0, 0)] * 4]
        builder.setupGvar({name: [TupleVariation({"wght": (0, 1, 1)}, widening)] for name in names})
    else:
        bar = [0, 0, "rmoveto", 100, 800, 1, "blend", HEIGHT, -100, -800, 1, "blend", "hlineto"]
        outlines = {name: T2CharString(program=list(bar)) for name in names}
        builder.setupCFF2(outlines, regions=[{"wght": (0, 1, 1)}])
    return builder.font


def install(path, *fonts):
    """Write a font, or a collection of several."""
    path.parent.mkdir(parents=True, exist_ok=True)
    collection, file = TTCollection(), io.BytesIO()
    collection.fonts = list(fonts)
    (collection if fonts[1:] else fonts[0]).save(file)
    path.write_bytes(file.getvalue())
    return path


def _builder(family, characters, truetype):
    glyphs = {ord(character): f"u{ord(character):05X}" for character in sorted(set(characters))}
    names = [".notdef", *glyphs.values()]
    builder = FontBuilder(1000, isTTF=truetype)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(glyphs)
    builder.setupNameTable({"familyName": family, "psName": family.replace(" ", "")})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (950, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupPost()
    return builder, names


def _bar(width):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, HEIGHT), (width, HEIGHT), (width, 0)):
        pen.lineTo(corner)
    pen.closePath()
    return pen.glyph()
