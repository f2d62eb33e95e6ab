"""Detects a list's format from its content: file names mislead, and pasted text has none."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from xml.parsers.expat import ExpatError

from wprint.decoding import decode_text
from wprint.errors import WprintError
from wprint.i18n import _
from wprint.workshop.roster.rows import MOST_BYTES, Worksheet
from wprint.workshop.roster.text import text_rows
from wprint.workshop.roster.xlsx import WORKBOOK, Workbook

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_MARKUP = re.compile(
    r'\s*+(<\?xml|<!doctype|<html|<table|<meta|\{\s*"|\[\s*[{"]|begin:vcard)', re.IGNORECASE
)
# All that zipfile and expat raise for a file cut short or garbled.
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    ExpatError,
    EOFError,
    LookupError,
    OverflowError,
    RuntimeError,
    ValueError,
)


def worksheets(data: bytes) -> Iterator[Worksheet]:
    """The file's sheets in order, each read when asked for. Text is one sheet."""
    if len(data) > MOST_BYTES:
        raise WprintError(
            _(
                "The list is larger than {size} MB. Copy the names alone into a new file.",
                size=MOST_BYTES // 2**20,
            )
        )
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        yield from _zipped_worksheets(data)
    else:
        yield Worksheet(text_rows(_text(data)))


def _text(data: bytes) -> str:
    if data.startswith(_OLD_OFFICE):
        raise WprintError(
            _(
                "This is an old Office file (.xls or .doc), or one locked by a password. Open it "
                "and save the list as .xlsx or CSV, with no password."
            )
        )
    if data.startswith(b"%PDF"):
        raise WprintError(_("This is a PDF. Copy its names into a text file, one to a line."))
    if data.startswith(b"{\\rtf"):
        raise _word_processor_document()
    text = decode_text(data)
    if text is None or _MARKUP.match(text):
        raise _unknown_format()
    return text


def _zipped_worksheets(data: bytes) -> Iterator[Worksheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if WORKBOOK not in archive.namelist():
                raise _other_archive(archive.namelist(), data)
            yield from Workbook(archive).worksheets()
    except _DAMAGE:
        raise WprintError(
            _("This file is damaged or incomplete. Save or download the list again, as CSV.")
        ) from None


def _other_archive(parts: list[str], data: bytes) -> WprintError:
    # An OpenDocument file begins with its type, uncompressed.
    if b"opendocument.spreadsheet" in data[:200]:
        return WprintError(
            _("This is an .ods spreadsheet. Open it and use Save As to make an .xlsx or CSV file.")
        )
    if b"opendocument.text" in data[:200] or "word/document.xml" in parts:
        return _word_processor_document()
    if any(part.endswith((".iwa", "Index.zip")) for part in parts):
        return WprintError(
            _(
                "This is a Numbers or Pages file. Open it and use Export To to make a CSV or "
                "plain text file."
            )
        )
    return _unknown_format()


def _word_processor_document() -> WprintError:
    return WprintError(
        _("This is a word processor’s document. Copy its names into a text file, one to a line.")
    )


def _unknown_format() -> WprintError:
    return WprintError(
        _(
            "This file is not a list that can be read. Save the list as .xlsx, as CSV, or as "
            "plain text with one name to a line."
        )
    )
