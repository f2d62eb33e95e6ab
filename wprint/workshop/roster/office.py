"""Takes the text out of .xlsx, .ods, .xls and .docx files."""

import io
import posixpath
import re
import struct
from collections.abc import Iterable, Iterator

from wprint.workshop.roster.archive import Archive, too_heavy
from wprint.workshop.roster.rows import LINE_LENGTH, MOST_COLUMNS, MOST_ROWS, Row, column_index

Sheets = list[tuple[str, Iterable[Row]]]  # each one's title and rows

_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_WORD_BREAKS = {"r/tab": "\t", "r/br": "\n", "r/noBreakHyphen": "-", "tc/p": "\0"}


def xlsx_sheets(archive: Archive) -> Sheets:
    parts, strings = {}, [""]
    for link in archive.elements("xl/_rels/workbook.xml.rels"):
        path = posixpath.normpath(posixpath.join("/xl", link.attributes.get("Target", "")))
        parts[link.attributes.get("Id")] = path = path.lstrip("/")
        if link.attributes.get("Type", "").endswith("/sharedStrings"):
            for element in archive.elements(path):
                if element.tag == "t" and element.parent != "rPh":  # a guide to pronunciation
                    strings[-1] = (strings[-1] + element.text)[:LINE_LENGTH]
                strings += [""] * (element.tag == "si")
    return [
        (sheet.attributes["name"], _xlsx_rows(archive, parts[link_id], strings))
        for sheet in archive.elements("xl/workbook.xml")
        if sheet.tag == "sheet" and sheet.attributes.get("state", "visible") == "visible"
        for key, link_id in sheet.attributes.items()
        if key.endswith(":id")
    ]


def _xlsx_rows(archive: Archive, part: str, strings: list[str]) -> Iterator[Row]:
    number, column, text, cells = 0, -1, "", dict[int, str]()
    for element in archive.elements(part):
        attributes = element.attributes
        if element.tag in ("t", "v") and element.parent != "rPh":
            text = (text + element.text)[:LINE_LENGTH]
        elif element.tag == "c":
            column = column_index(attributes["r"]) if "r" in attributes else column + 1
            if text and 0 <= column < MOST_COLUMNS and attributes.get("t") != "e":  # not #N/A
                text = strings[int(text)] if attributes.get("t") == "s" else text
                cells[column] = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)
            text = ""
        elif element.tag == "row" and element.parent == "sheetData":
            number = int(attributes.get("r", number + 1))
            if cells:
                spread = [cells.get(index, "") for index in range(max(cells) + 1)]
                yield Row(number, spread, hidden=attributes.get("hidden") in ("1", "true"))
            column, cells = -1, {}


def ods_sheets(archive: Archive) -> Sheets:
    sheets: Sheets = []
    number, text, cells, rows = 1, "", list[str](), list[Row]()
    for element in archive.elements("content.xml"):
        attribute = element.attributes.get
        if element.tag == "p" and element.parent == "table-cell":
            text = f"{text} {element.text}"[:LINE_LENGTH]
        elif element.tag.endswith("table-cell"):
            times = int(attribute("table:number-columns-repeated", 1))
            cells, text = cells + [text] * min(times, MOST_COLUMNS - len(cells)), ""
        elif element.tag == "table-row":
            times = max(int(attribute("table:number-rows-repeated", 1)), 1)
            if filled := sum(map(bool, cells)):
                archive.spend(elements=times * filled, size=times * len(cells))
                hidden = attribute("table:visibility", "visible") != "visible"
                rows += (Row(number + more, cells, hidden) for more in range(min(times, MOST_ROWS)))
            number, cells = number + times, []
        elif element.tag == "table":
            sheets.append((attribute("table:name", ""), rows))
            number, rows = 1, []
    return sheets


def xls_sheets(data: bytes) -> Sheets:
    import xlrd

    container = xlrd.compdoc.CompDoc(data, logfile=io.StringIO())
    # xlrd would follow a loop of sectors for ever, pad any far row, and work out named formulas.
    container.SSAT = [link if link > at else -2 for at, link in enumerate(container.SSAT)]
    stream = bytearray(container.get_named_stream("Workbook") or container.get_named_stream("Book"))
    at = 0
    while at + 6 <= len(stream):
        code, length, row = struct.unpack_from("<3H", stream, at)
        if xlrd.biffh.is_cell_opcode(code) and row > MOST_ROWS:
            raise too_heavy()
        if code == xlrd.biffh.XL_NAME:
            stream[at] = 0xFF
        at += 4 + length
    book = xlrd.open_workbook(
        file_contents=bytes(stream), logfile=io.StringIO(), on_demand=True, ragged_rows=True
    )

    def rows(title: str) -> Iterator[Row]:
        sheet = book.sheet_by_name(title)
        book.unload_sheet(title)
        for index in range(0 if sheet.visibility else sheet.nrows):
            if any(values := sheet.row_values(index)):
                yield Row(index + 1, [str(value).removesuffix(".0") for value in values])

    return [(title, rows(title)) for title in book.sheet_names()]


def docx_text(archive: Archive) -> str:
    """A paragraph or a table's row is a line, with tabs between its cells."""
    breaks = {"p": "\n", "tc": "\t", "tr": "\n"}
    text = "".join(
        _WORD_BREAKS.get(f"{element.parent}/{element.tag}", breaks.get(element.tag, ""))
        or element.text * (element.tag == "t")
        for element in archive.elements("word/document.xml")
    )
    return re.sub("\0++(\t?)", lambda end: end[1] or ", ", text)
