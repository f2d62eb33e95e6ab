"""Streams the parts of a zipped file, on a fixed budget.

A small file can unpack to gigabytes, and spreadsheet libraries build a whole sheet before they
give a first row. This counts as it goes.
"""

import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from xml.parsers import expat

from wprint.errors import WprintError
from wprint.i18n import _

_MOST_DEPTH = 32
_CHUNK = 256 * 1024  # more than the longest cell that Excel allows
_INLINE = ("text:span", "text:a", "text:s", "text:tab", "text:line-break")  # of OpenDocument


@dataclass(slots=True)
class Element:
    tag: str
    parent: str
    attributes: dict[str, str]
    text: str = ""


class Archive(zipfile.ZipFile):
    _bytes_left = 30 * 1024 * 1024
    _elements_left = 500_000  # 800 people by 100 columns take two thirds of this

    def spend(self, *, size: int = 0, elements: int = 0) -> None:
        self._bytes_left -= size
        self._elements_left -= elements
        if min(self._bytes_left, self._elements_left) < 0:
            raise too_heavy()

    def chunks(self, part: str) -> Iterator[bytes]:
        # zipfile unpacks the other methods whole, however little is asked for.
        if self.getinfo(part).compress_type > zipfile.ZIP_DEFLATED:
            raise too_heavy()
        with self.open(part) as source:
            yield from iter(lambda: source.read(_CHUNK), b"")

    def elements(self, part: str) -> Iterator[Element]:
        """Each element of an XML part as it closes, so children come before their parent."""
        closed: list[Element] = []
        parser = _parser(closed)
        for chunk in self.chunks(part):
            parser.Parse(chunk)
            self.spend(size=len(chunk), elements=len(closed))
            if len(chunk) == _CHUNK and not closed:
                raise too_heavy()
            yield from closed
            closed.clear()
        parser.Parse(b"", True)
        yield from closed


def too_heavy() -> WprintError:
    return WprintError(_("This file holds far more than a list of names. Save the list as CSV."))


def _parser(closed: list[Element]) -> expat.XMLParserType:
    opened = [Element("", "", {})]

    def start(tag: str, attributes: dict[str, str]) -> None:
        if len(opened) > _MOST_DEPTH:
            raise too_heavy()
        opened.append(Element(tag.rpartition(":")[2], opened[-1].tag, attributes))

    def characters(text: str) -> None:
        if len(opened[-1].text) < _CHUNK // 8:
            opened[-1].text += text

    def end(tag: str) -> None:
        closed.append(opened.pop())
        if tag in _INLINE:
            characters(closed[-1].text or " ")

    def doctype(*declaration: object) -> None:
        raise too_heavy()  # no office file has one, and its entities can swell without end

    parser = expat.ParserCreate(intern=None)
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = characters, doctype
    return parser
