"""Reads a PDF back as a printer would. Lengths are millimetres from the page's top left corner.

`Pdf(data).faults()` lists whatever would spoil a print: assert that it is empty.
"""

import io
import math
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations, pairwise

import pypdfium2
import zxingcpp
from pdfminer.pdfdevice import PDFTextDevice
from pdfminer.pdfdocument import PDFDocument
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdfparser import PDFParser
from pdfminer.pdftypes import resolve1, resolve_all
from pdfminer.utils import MATRIX_IDENTITY, apply_matrix_pt, mult_matrix
from PIL import ImageChops

MM = 25.4 / 72
MARGIN = 6
SMALLEST_TYPE = 7


@dataclass(frozen=True)
class Shape:
    """A convex outline, or a line."""

    points: tuple

    @cached_property
    def bounds(self):
        xs, ys = zip(*self.points, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def centre(self):
        left, top, right, bottom = self.bounds
        return (left + right) / 2, (top + bottom) / 2

    @property
    def size(self):
        """Its first two sides, whichever way it is turned."""
        return tuple(round(math.dist(a, b), 1) for a, b in pairwise(self.points[:3]))

    def holds(self, other, slack=0.05):
        (a, b, c, d), (left, top, right, bottom) = self.bounds, other.bounds
        return a - slack <= left and b - slack <= top and right <= c + slack and bottom <= d + slack

    def overlaps(self, other, slack=0.15):
        (a, b, c, d), (left, top, right, bottom) = self.bounds, other.bounds
        if c <= left or right <= a or d <= top or bottom <= b:
            return False
        for start, end in (*pairwise(self.points[:3]), *pairwise(other.points[:3])):
            x, y = end[0] - start[0], end[1] - start[1]
            mine, theirs = ([px * x + py * y for px, py in s.points] for s in (self, other))
            if min(max(mine), max(theirs)) - max(min(mine), min(theirs)) <= slack * math.hypot(
                x, y
            ):
                return False
        return True


@dataclass(frozen=True)
class Text(Shape):
    """A stretch in one font, outlined from its baseline to the height of capitals."""

    text: str
    type_size: float
    font: str

    @property
    def angle(self):
        """Degrees anticlockwise."""
        (x, y), (x2, y2) = self.points[:2]
        return round(math.degrees(math.atan2(y - y2, x2 - x))) % 360


@dataclass(frozen=True)
class Line(Shape):
    dashed: bool


@dataclass(frozen=True)
class Piece(Shape):
    """A placed form. Those with one `name` are one drawing."""

    name: str
    texts: list
    lines: list
    pieces: list

    @property
    def text(self):
        return " ".join(" ".join(each.text for each in self.texts).split())


@dataclass
class _Drawing:
    texts: list = field(default_factory=list)
    lines: list = field(default_factory=list)
    forms: list = field(default_factory=list)


class _Recorder(PDFTextDevice):
    def render_string(self, *args):
        self.glyphs = []
        super().render_string(*args)
        if inked := [glyph for glyph in self.glyphs if glyph[0].strip()]:
            (_, first, _, size), (_, last, width, _) = inked[0], inked[-1]
            corners = (first, 0, 0), (last, width, 0), (last, width, 0.62), (first, 0, 0.62)
            points = [apply_matrix_pt(at, (x, y * size)) for at, x, y in corners]
            text = "".join(glyph[0] for glyph in self.glyphs)
            self.drawing.texts.append((points, text, size * math.hypot(*first[:2]), self.font))

    def render_char(self, matrix, font, size, _scaling, _rise, cid, *_state):
        width = font.char_width(cid) * size
        self.font = font.fontname
        self.glyphs.append((font.to_unichr(cid) if cid else "\0", matrix, width, size))
        return width

    def paint_path(self, state, stroke, _fill, _evenodd, path):
        points = [apply_matrix_pt(self.ctm, step[-2:]) for step in path if len(step) > 1]
        if stroke:
            self.drawing.lines.append((points, bool(state.dash and state.dash[0])))


class _Reader(PDFPageInterpreter):
    def do_Do(self, name):
        form = resolve1(self.xobjmap[name.name])
        if "BBox" in form:
            self.device.drawing.forms.append((name.name, form, self.ctm))


class Pdf:
    def __init__(self, data):
        self.data = data
        self._file = PDFDocument(PDFParser(io.BytesIO(data)))
        self._viewer = pypdfium2.PdfDocument(data)
        self._fonts = PDFResourceManager()
        self._forms = {}
        self.catalog = self._file.catalog
        self.pages = [Page(self, *each) for each in enumerate(PDFPage.create_pages(self._file))]

    @property
    def text(self):
        return " ".join(page.text for page in self.pages)

    @property
    def title(self):
        return self._viewer.get_metadata_value("Title")

    @property
    def preferences(self):
        stored = resolve_all(self.catalog["ViewerPreferences"])
        return {key: getattr(value, "name", value) for key, value in stored.items()}

    @property
    def bookmarks(self):
        """Each as its level, its title and its page's number."""
        marks = self._viewer.get_toc()
        return [(m.level, m.get_title(), m.get_dest().get_index() + 1) for m in marks]

    @property
    def pieces(self):
        return [piece for page in self.pages for piece in page.pieces]

    def faults(self, may_be_blank=()):
        """`may_be_blank` holds page numbers: the empty backs of a two-sided job."""
        found = [f"{name} is not embedded" for name in self._unembedded_fonts()]
        for number, page in enumerate(self.pages, 1):
            faults = page.faults(may_be_blank=number in may_be_blank)
            found += [f"page {number}: {fault}" for fault in faults]
        return found

    def _unembedded_fonts(self):
        for number in self._file.xrefs[0].get_objids():
            font = self._file.getobj(number)
            if isinstance(font, dict) and "BaseFont" in font and "DescendantFonts" not in font:
                described = resolve1(font.get("FontDescriptor", {}))
                if not {"FontFile", "FontFile2", "FontFile3"} & set(described):
                    yield font["BaseFont"].name

    def _read(self, resources, streams):
        recorder = _Recorder(self._fonts)
        recorder.drawing = _Drawing()
        _Reader(self._fonts, recorder).render_contents(resources, streams, MATRIX_IDENTITY)
        return recorder.drawing

    def _place(self, name, drawing, corners, matrix):
        def moved(points):
            return tuple(apply_matrix_pt(matrix, point) for point in points)

        pieces = []
        for inner, form, at in drawing.forms:
            if inner not in self._forms:
                self._forms[inner] = self._read(resolve1(form["Resources"]), [form])
            left, bottom, right, top = form["BBox"]
            outline = (left, top), (right, top), (right, bottom), (left, bottom)
            pieces.append(self._place(inner, self._forms[inner], outline, mult_matrix(at, matrix)))
        scale = math.hypot(*matrix[:2]) / MM
        texts = [
            Text(moved(at), text, size * scale, font) for at, text, size, font in drawing.texts
        ]
        lines = [Line(moved(points), dashed) for points, dashed in drawing.lines]
        texts += [text for piece in pieces for text in piece.texts]
        return Piece(moved(corners), name, texts, lines, pieces)


class Page:
    def __init__(self, pdf, index, source):
        self._pdf, self._index, self._source = pdf, index, source
        self.width, self.height = (length * MM for length in source.mediabox[2:])

    @cached_property
    def content(self):
        """The whole page, as the piece that holds all others."""
        drawing = self._pdf._read(self._source.resources, self._source.contents)
        right, top = self._source.mediabox[2:]
        corners = (0, top), (right, top), (right, 0), (0, 0)
        return self._pdf._place("page", drawing, corners, (MM, 0, 0, -MM, 0, self.height))

    @property
    def text(self):
        return self.content.text

    @property
    def pieces(self):
        """What is cut from a kit's sheet."""
        return self.content.pieces[0].pieces if self.content.pieces else []

    def render(self, dots_per_mm=4):
        return self._pdf._viewer[self._index].render(dots_per_mm * MM).to_pil().convert("RGB")

    def qr_codes(self):
        return [code.text for code in zxingcpp.read_barcodes(self.render(6))]

    def has_colour(self):
        red, green, blue = self.render(2).split()
        return any(ImageChops.difference(red, other).getbbox() for other in (green, blue))

    def faults(self, may_be_blank=False):
        dots = 3
        if ink := ImageChops.invert(self.render(dots)).getbbox():
            left, top, right, bottom = (edge / dots for edge in ink)
            if min(left, top, self.width - right, self.height - bottom) < MARGIN - 1 / dots:
                yield "ink in the margin"
        elif not may_be_blank:
            yield "blank"
        texts = sorted(self.content.texts, key=lambda text: text.bounds[1])
        for index, text in enumerate(texts):
            if "\0" in text.text:
                yield f"a character is missing from {text.text!r}"
            if text.type_size < SMALLEST_TYPE - 0.02:
                yield f"{text.text!r} is only {text.type_size:.1f} pt"
            for other in texts[index + 1 :]:
                if other.bounds[1] > text.bounds[3]:
                    break
                if text.overlaps(other):
                    yield f"{text.text!r} runs into {other.text!r}"
        yield from _clipped(self.content)
        if any(a.overlaps(b) for a, b in combinations(self.pieces, 2)):
            yield "pieces overlap"


def _clipped(piece):
    yield from (f"{text.text!r} is clipped" for text in piece.texts if not piece.holds(text))
    for inner in piece.pieces:
        yield from _clipped(inner)
