"""Streams the text of an Excel workbook's cells, on a fixed budget.

A small file can unpack to gigabytes, and spreadsheet libraries load styles and strings whole
before they give a first row. This reads only the cells, and counts as it goes.
"""

import posixpath
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from xml.parsers import expat

from wprint.errors import WprintError
from wprint.games.limits import NAME
from wprint.i18n import _
from wprint.text import tidy
from wprint.workshop.roster.rows import CELL_LENGTH, MOST_COLUMNS, Row, Worksheet, written_rows

WORKBOOK = "xl/workbook.xml"

_MOST_UNPACKED_BYTES = 30 * 1024 * 1024
_MOST_ELEMENTS = 500_000  # 800 people by 100 columns take two thirds of this
_MOST_DEPTH = 32
_MOST_SHEETS = 50
_CHUNK = 256 * 1024  # more than the longest cell that Excel allows
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")


@dataclass(slots=True)
class _Element:
    tag: str
    parent: str
    attributes: dict[str, str]
    text: str = ""

    @property
    def is_content(self) -> bool:
        """Whether it holds text or a value, rather than a formula or a guide to pronunciation."""
        return self.tag in ("t", "v") and self.parent != "rPh"


class Workbook:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._bytes_left = _MOST_UNPACKED_BYTES
        self._elements_left = _MOST_ELEMENTS

    def worksheets(self) -> Iterator[Worksheet]:
        parts, strings_part = self._parts()
        strings = list(self._shared_strings(strings_part)) if strings_part else []
        visible = [
            (tidy(sheet.attributes["name"][:NAME]), parts[_link(sheet)])
            for sheet in self._elements(WORKBOOK)
            if sheet.tag == "sheet" and sheet.attributes.get("state", "visible") == "visible"
        ]
        for title, part in visible[:_MOST_SHEETS]:
            rows = written_rows(self._rows(part, strings))
            yield Worksheet(rows, title if len(visible) > 1 else None)

    def _parts(self) -> tuple[dict[str, str], str | None]:
        """Return the path of each part that the workbook links to, and of the shared strings."""
        parts, strings_part = {}, None
        for link in self._elements("xl/_rels/workbook.xml.rels"):
            if link.tag == "Relationship":
                path = posixpath.normpath(posixpath.join("/xl", link.attributes["Target"]))
                parts[link.attributes["Id"]] = path.lstrip("/")
                if link.attributes["Type"].endswith("/sharedStrings"):
                    strings_part = path.lstrip("/")
        return parts, strings_part

    def _shared_strings(self, part: str) -> Iterator[str]:
        text = ""
        for element in self._elements(part):
            if element.is_content:
                text = (text + element.text)[:CELL_LENGTH]
            elif element.tag == "si":
                yield text
                text = ""

    def _rows(self, part: str, strings: list[str]) -> Iterator[Row]:
        number, column, text = 0, -1, ""
        cells: dict[int, str] = {}
        for element in self._elements(part):
            attributes = element.attributes
            if element.is_content:
                text = (text + element.text)[:CELL_LENGTH]
            elif element.tag == "c":
                column = column_index(attributes["r"]) if "r" in attributes else column + 1
                if text and 0 <= column < MOST_COLUMNS:
                    cells[column] = _cell_text(text, attributes.get("t"), strings)
                text = ""
            elif element.tag == "row" and element.parent == "sheetData":
                number = int(attributes.get("r", number + 1))
                if cells:
                    spread = [cells.get(index, "") for index in range(max(cells) + 1)]
                    yield Row.of(number, spread, hidden=attributes.get("hidden") in ("1", "true"))
                column, cells = -1, {}

    def _elements(self, part: str) -> Iterator[_Element]:
        """Each element of an XML part as it closes, so children come before their parent."""
        # zipfile unpacks the other methods whole, however little is asked for.
        if self._archive.getinfo(part).compress_type > zipfile.ZIP_DEFLATED:
            raise _too_heavy()
        closed: list[_Element] = []
        parser = _parser(closed)
        with self._archive.open(part) as source:
            while chunk := source.read(_CHUNK):
                parser.Parse(chunk)
                self._bytes_left -= len(chunk)
                self._elements_left -= len(closed)
                is_endless = len(chunk) == _CHUNK and not closed
                if is_endless or min(self._bytes_left, self._elements_left) < 0:
                    raise _too_heavy()
                yield from closed
                closed.clear()
        parser.Parse(b"", True)
        yield from closed


def column_index(reference: str) -> int:
    """Return the column's index, from 0, for a reference such as `C` or `AB12`."""
    number = 0
    for letter in reference[:3].rstrip("0123456789").upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1


def _parser(closed: list[_Element]) -> expat.XMLParserType:
    opened = [_Element("", "", {})]

    def start(tag: str, attributes: dict[str, str]) -> None:
        if len(opened) > _MOST_DEPTH:
            raise _too_heavy()
        opened.append(_Element(tag.rpartition(":")[2], opened[-1].tag, attributes))

    def characters(text: str) -> None:
        opened[-1].text = (opened[-1].text + text)[:CELL_LENGTH]

    def doctype(*declaration: object) -> None:
        raise _too_heavy()  # no spreadsheet has one, and its entities can swell without end

    parser = expat.ParserCreate(intern=None)
    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda tag: closed.append(opened.pop())
    parser.CharacterDataHandler = characters
    parser.StartDoctypeDeclHandler = doctype
    return parser


def _link(sheet: _Element) -> str:
    return next((value for key, value in sheet.attributes.items() if key.endswith(":id")), "")


def _cell_text(text: str, kind: str | None, strings: list[str]) -> str:
    if kind == "e":  # #N/A and its like
        return ""
    if kind == "s":
        text = strings[int(text)]
    return _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)


def _too_heavy() -> WprintError:
    return WprintError(
        _("This workbook holds far more than a list of names. Save the list’s sheet as CSV.")
    )
