"""Detects a list's format from its content: file names mislead, and pasted text has none."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice

from wprint.decoding import decode_text
from wprint.errors import WprintError
from wprint.games.limits import NAME
from wprint.i18n import _
from wprint.text import tidy
from wprint.workshop.roster import office
from wprint.workshop.roster.archive import Archive
from wprint.workshop.roster.rows import MOST_BYTES, Worksheet, written_rows
from wprint.workshop.roster.text import text_sheet

_MOST_SHEETS = 50
_ZIP, _OLD_OFFICE = (b"PK\x03\x04", b"PK\x05\x06"), b"\xd0\xcf\x11\xe0"
_MARKUP = re.compile(
    r'\s*+(<\?xml|<!doctype|<html|<table|<meta|\{\\rtf|\{\s*"|\[\s*[{"]|begin:vcard)', re.IGNORECASE
)


def worksheets(data: bytes, encoding: str) -> Iterator[Worksheet]:
    """The sheets of an `unzipped` file in order, each read when asked for. Text is one sheet."""
    if is_text(data):
        text = decode_text(data, encoding)
        if text is None or _MARKUP.match(text):
            raise _unknown_format()
        yield text_sheet(text)
        return
    with _reporting_damage():
        sheets = office.xls_sheets(data) if data.startswith(_OLD_OFFICE) else _zipped_sheets(data)
        for title, rows in sheets[:_MOST_SHEETS]:
            yield Worksheet(written_rows(rows), tidy(title[:NAME]) if len(sheets) > 1 else None)


def is_text(data: bytes) -> bool:
    return not data.startswith((*_ZIP, _OLD_OFFICE))


def unzipped(data: bytes) -> bytes:
    """The text of a Word document, or the one CSV file in a zip. Any other file stays as it is."""
    if data.startswith(_ZIP) and len(data) <= MOST_BYTES:
        with _reporting_damage(), Archive(io.BytesIO(data)) as archive:
            parts = [part for part in archive.namelist() if not part.startswith("__MACOSX/")]
            lists = [part for part in parts if part.lower().endswith((".csv", ".tsv", ".txt"))]
            if "word/document.xml" in parts:
                data = office.docx_text(archive).encode()
            elif len(lists) == 1:
                data = b"".join(islice(archive.chunks(lists[0]), 21))  # just over MOST_BYTES
            elif lists:
                raise WprintError(_("This zip holds several lists. Unzip it, and choose one."))
    if len(data) > MOST_BYTES:
        message = _("The list is larger than {size} MB. Copy the names alone into a new file.")
        raise WprintError(message.format(size=MOST_BYTES // 2**20))
    if data.startswith(b"%PDF"):
        raise WprintError(_("This is a PDF. Copy its names into a text file, one to a line."))
    return data


def _zipped_sheets(data: bytes) -> office.Sheets:
    archive = Archive(io.BytesIO(data))
    if "xl/workbook.xml" in archive.namelist():
        return office.xlsx_sheets(archive)
    if b"opendocument.spreadsheet" in data[:200]:  # the file begins with its type, uncompressed
        return office.ods_sheets(archive)
    raise _unknown_format()


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    except WprintError:
        raise
    except Exception as error:  # zipfile, expat and xlrd raise a dozen kinds between them
        message = _("This file is damaged, locked or in an old format. Save the list as CSV.")
        raise WprintError(message) from error


def _unknown_format() -> WprintError:
    message = _("This file is not a list that can be read. Export it as .xlsx, .docx, CSV or text.")
    return WprintError(message)
