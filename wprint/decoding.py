"""Turns bytes, as editors and spreadsheets save them, into text with plain line ends."""

import codecs
import re

# UTF-32 first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What Excel writes as “CSV”, “CSV (Macintosh)” and “CSV (MS-DOS)”. A tie goes to the first.
_LEGACY = ("cp1252", "mac_roman", "cp850")
_MISREAD = re.compile(
    r"[^\x00-\x7fÀ-ÖØ-öø-ÿŒœŠšŽž‘’“”«»–—…•·€£°\xa0]"  # a sign that people rarely type
    r"|(?<=[a-z])[À-ÖØ-ÞŒŠŽ‘]"  # a capital, or an opening quote, inside a word
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_SAMPLE = 64 * 1024
_MOST_MIXED_LINES = 20_000  # millions of tiny lines would take hundreds of megabytes


def decode_text(data: bytes) -> str | None:
    """The text that `data` holds, or None if it holds something else, such as a picture."""
    if encoding := _wide_encoding(data):
        text = data.decode(encoding, errors="replace")
    else:
        text = _decode_narrow(data.replace(codecs.BOM_UTF8, b""))
    text = text.rstrip("\x00\x1a").lstrip("\ufeff")  # padding, and DOS's end-of-file mark
    if "\x00" in text or len(_CONTROL.findall(text[:_SAMPLE])) > 2:
        return None
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without its mark, UTF-16 shows by the zero that goes with each Latin letter.
    sample = data[:_SAMPLE].rstrip(b"\x00")
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if abs(even - odd) > len(sample) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _decode_narrow(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        pass
    # Line by line, because lists get pasted together from files of both kinds.
    is_short = data.count(b"\n") + data.count(b"\r") < _MOST_MIXED_LINES
    lines = data.splitlines(keepends=True) if is_short else [data]
    sample = b"".join(line for line in lines if not _is_utf8(line))[:_SAMPLE]
    legacy = min(_LEGACY, key=lambda name: len(_MISREAD.findall(sample.decode(name, "replace"))))
    return "".join(line.decode("utf-8" if _is_utf8(line) else legacy, "replace") for line in lines)


def _is_utf8(line: bytes) -> bool:
    return line.isascii() or line.decode(errors="ignore").encode() == line
