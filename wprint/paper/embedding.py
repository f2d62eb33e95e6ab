"""Writes shaped glyphs into a PDF, and embeds the part of each font that was used.

reportlab's own text knows characters, not glyphs: it neither kerns nor joins letters unaided, and
takes no OpenType (CFF) fonts. So HarfBuzz cuts the subset, and text refers to it by glyph number.
"""

import re
import zlib
from collections.abc import Iterable

import uharfbuzz as hb

from wprint.errors import WprintError
from wprint.i18n import _
from wprint.paper.canvas import PdfCanvas
from wprint.paper.fonts import Font, TextRun

_UNUSED_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"kern", b"COLR", b"CPAL", b"sbix")
_SYMBOLIC = 4  # the flag for a font that goes beyond standard Latin


class EmbeddedFont:
    def __init__(self, font: Font, number: int) -> None:
        self._font = font
        self._name = f"F{number}"
        self._texts: dict[int, str] = {}
        self._spelt: dict[tuple[TextRun, float], str] = {}

    def show(self, runs: Iterable[TextRun], size: float) -> str:
        """Return the operators that draw these runs and move the text position past them."""
        shown = "".join([self._spelt.get((run, size)) or self._spell(run, size) for run in runs])
        return f"/{self._name} {size:.2f} Tf [<{shown}>] TJ".replace("<>", " ")

    def _spell(self, run: TextRun, size: float) -> str:
        """Encode a run as hexadecimal glyph numbers, with adjustments for kerning and raising."""
        parts = []
        for glyph_id, text, advance, right, up in run.glyphs:
            if glyph_id not in self._texts:
                self._texts[glyph_id] = " " if text.isspace() else text
            part = f">{-right:.1f}<{glyph_id:04x}" if right else f"{glyph_id:04x}"
            if kern := self._font.width(glyph_id) + right - advance:
                part += f">{kern:.1f}<"
            parts.append(f">] TJ {up * size / 1000:.2f} Ts [<{part}>] TJ 0 Ts [<" if up else part)
        self._spelt[run, size] = "".join(parts)
        return self._spelt[run, size]

    def embed(self, canvas: PdfCanvas) -> None:
        """Add the font to the PDF. Call it once all text is drawn."""
        ids = sorted(self._texts)
        name = f"/{self._subset_name(ids)}"
        truetype = self._font.has_table("glyf")
        subset = self._subset(ids)
        entries = {"Length1": len(subset)} if truetype else {"Subtype": "/OpenType"}
        file = canvas.add_stream(subset, **entries)
        descriptor = canvas.add_dictionary(
            Type="/FontDescriptor",
            FontName=name,
            Flags=_SYMBOLIC,
            FontBBox="[-1000 -600 3000 1500]",
            ItalicAngle=0,
            Ascent=780,
            Descent=-220,
            CapHeight=700,
            StemV=80,
            **{"FontFile2" if truetype else "FontFile3": file},
        )
        glyphs = canvas.add_dictionary(
            Type="/Font",
            Subtype="/CIDFontType2" if truetype else "/CIDFontType0",
            BaseFont=name,
            CIDSystemInfo="<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            FontDescriptor=descriptor,
            W=[f"{id} [{self._font.width(id):.2f}]" for id in ids],
            **({"CIDToGIDMap": "/Identity"} if truetype else {}),
        )
        font = canvas.add_dictionary(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=name,
            Encoding="/Identity-H",
            DescendantFonts=[glyphs],
            ToUnicode=canvas.add_stream(self._to_unicode(ids)),
        )
        canvas.add_font(self._name, font)

    def _subset(self, ids: list[int]) -> bytes:
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(ids)
        wanted.drop_table_tag_set.update([int.from_bytes(tag) for tag in _UNUSED_TABLES])
        flags = hb.SubsetFlags  # the first two keep each glyph under its own number
        wanted.flags = flags.RETAIN_GIDS | flags.CFF_IDENTITY_CHARSET | flags.NO_HINTING
        if self._font.face.has_var_data:
            wanted.pin_all_axes_to_default(self._font.face)
            for axis, value in self._font.variations.items():
                wanted.pin_axis_location(self._font.face, axis, value)
            wanted.flags |= flags.DOWNGRADE_CFF2  # a PDF takes only the older kind
        try:
            return bytes(hb.subset(self._font.face, wanted).blob.data)
        except RuntimeError:
            message = _("The font {name} is damaged. Use another copy, or another font.")
            raise WprintError(message.format(name=self._font.family)) from None

    def _subset_name(self, ids: list[int]) -> str:
        digest = zlib.crc32(repr((self._name, ids)).encode())
        tag = "".join(chr(ord("A") + digest // 26**place % 26) for place in range(6))
        family = self._font.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME, "en") or "Font"
        return f"{tag}+{re.sub(r'[^A-Za-z0-9-]', '', family)}"

    def _to_unicode(self, ids: list[int]) -> bytes:
        """Build the ToUnicode map, which lets PDF viewers search and copy the text."""
        lines = [
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
            "1 begincodespacerange <0000> <ffff> endcodespacerange",
        ]
        for start in range(0, len(ids), 100):  # the format's limit for one block
            block = ids[start : start + 100]
            lines.append(f"{len(block)} beginbfchar")
            lines += [f"<{id:04x}> <{self._texts[id].encode('utf-16-be').hex()}>" for id in block]
            lines.append("endbfchar")
        lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
        return "\n".join(lines).encode()
