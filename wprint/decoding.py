"""Turns bytes, as editors and spreadsheets save them, into text with plain line ends.

A file in a legacy encoding does not say which, and detectors often guess wrong on a few names. So
a Western reading is taken only if no other looks more like words. Otherwise the user chooses.
"""

import codecs
import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from itertools import pairwise

from wprint.errors import WprintError
from wprint.i18n import N_, _
from wprint.text import tidy

ENCODINGS = {
    "cp1252": N_("Western"),
    "mac_roman": N_("Western, old Mac"),
    "cp850": N_("Western, DOS"),
    "cp1250": N_("Central European"),
    "cp1254": N_("Turkish"),
    "cp1257": N_("Baltic"),
    "cp1251": N_("Cyrillic"),
    "cp1253": N_("Greek"),
    "cp1255": N_("Hebrew"),
    "cp1256": N_("Arabic"),
    "cp932": N_("Japanese"),
    "cp949": N_("Korean"),
    "gbk": N_("Simplified Chinese"),
    "cp950": N_("Traditional Chinese"),
    "cp874": N_("Thai"),
}
# What Excel writes as “CSV”, “CSV (Macintosh)” and “CSV (MS-DOS)”. A tie goes to the first.
_WESTERN = ("cp1252", "mac_roman", "cp850")
_FILE_CODEC = re.compile(r"utf-(8|16|32)|ascii|cp\d|iso8859|mac|koi8|euc|gb|big5|shift_jis|tis")
# UTF-32 first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# A word's accented letters all belong to one language: “Dvoøák” is nobody's name.
_ALPHABETS = (
    *("àâæçéèêëîïôœùûüÿ", "àèéìíòóùú", "áéíñóúüªº", "áàâãçéêíóôõúüªº", "àçèéíïòóúü", "äöüßé"),
    *("åäöéü", "æøåéü", "áéèëíïóöúü", "áæðéíóöúýþ", "äõöüšž", "ąćęłńóśźż", "áčďéěíňóřšťúůýž"),
    *("áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "čćđšž", "ăâîşţ", "âçğıîöşûüi\u0307", "ąčęėįšųūž"),
    "āčēģīķļņšūž",
)
_WORD = re.compile(
    r"(?:[A-Za-z\x80-\x9f]|[^\x00-\xa0’“”„«»–—…•·€°´]|(?<=[A-Za-z])[”„–—•°](?=[a-z]))+"
)
_MISSPELT = re.compile(
    r"[À-ÿ]{4}|^[À-ÿ]{3}$|[A-Z][À-ÞŠŽŸ][a-z]|^[ªºåêîú]|[ªº].|^[B-DF-HJ-NP-TV-Z]š[^aeiou]"
    # Where another encoding's letter lands: “Kamiñski”, “Petroviæ”, “Kovaè”, “Nìmec”, “Gergõ”
    r"|ñ[^aeiouáéíóú]|[aeiouy][æœ]|[ai]è$|[ae]è.|è[iko]|ì.|iòa|õ(?!e)|ûc?s$|[dgnr]ë$"
    r"|^[A-Za-zçöü]+ý[a-zçöüý]+$|Þ[aeiuüý]|þ(?:a|$)|[aeoý]ð[aeký]"  # “Yýlmaz”, “Þahin”
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_SAMPLE = 64 * 1024
_EXAMPLE_LENGTH = 40
_MOST_OFFERED = 6
_MOST_MIXED_LINES = 20_000  # millions of tiny lines would take hundreds of megabytes


class UnclearEncoding(WprintError):
    """Raised when the caller must choose. `examples` has some words in each likely encoding."""

    def __init__(self, message: str, examples: Mapping[str, str] | None = None) -> None:
        super().__init__(message)
        self.examples = dict(examples or {})


def decode_text(data: bytes, encoding: str | None = None) -> str | None:
    """The text that `data` holds, or None if it holds something else, such as a picture."""
    if encoding:
        text = _decode_as(data, encoding)
    elif wide := _wide_encoding(data):
        text = data.decode(wide, errors="replace")
    elif _is_binary(data.decode("latin-1")):
        return None
    else:
        text = _decode_narrow(data.replace(codecs.BOM_UTF8, b""))
    if _is_binary(text):
        return None
    text = text.rstrip("\x00\x1a").lstrip("\ufeff")  # padding, and DOS's end-of-file mark
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def legacy_examples(data: bytes) -> dict[str, str]:
    """Some words of `data` in each encoding, the likeliest first. Empty if it is in Unicode."""
    sample = b"" if _wide_encoding(data) else _legacy_sample(_lines(data))
    return {name: _example(sample, name) for name in _oddities(sample)} if sample else {}


def _is_binary(text: str) -> bool:
    text = text.rstrip("\x00\x1a")
    return "\x00" in text or len(_CONTROL.findall(text[:_SAMPLE])) > 2


def _decode_as(data: bytes, encoding: str) -> str:
    with suppress(LookupError, ValueError):
        if _FILE_CODEC.match(codecs.lookup(encoding).name):
            return data.decode(encoding)
    raise WprintError(
        _(
            "The file cannot be read as “{encoding}”. Choose another encoding, such as {others}.",
            encoding=tidy(encoding)[:_EXAMPLE_LENGTH],
            others=", ".join([*legacy_examples(data)][:_MOST_OFFERED] or ["utf-8"]),
        )
    )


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
    with suppress(UnicodeDecodeError):
        return data.decode()
    # Line by line, because lists get pasted together from files of both kinds.
    lines = _lines(data)
    legacy = _western_encoding(_legacy_sample(lines))
    return "".join(line.decode("utf-8" if _is_utf8(line) else legacy, "replace") for line in lines)


def _lines(data: bytes) -> list[bytes]:
    is_short = data.count(b"\n") + data.count(b"\r") < _MOST_MIXED_LINES
    return data.splitlines(keepends=True) if is_short else [data]


def _is_utf8(line: bytes) -> bool:
    return line.isascii() or line.decode(errors="ignore").encode() == line


def _legacy_sample(lines: list[bytes]) -> bytes:
    return b"".join(line for line in lines if not _is_utf8(line))[:_SAMPLE]


def _western_encoding(sample: bytes) -> str:
    oddities = _oddities(sample)
    western = min(_WESTERN, key=oddities.__getitem__)
    fewest = min(oddities.values())
    if oddities[western] == fewest <= max(2, len(_words(sample, western)) / 2):
        return western
    likely = [name for name, count in oddities.items() if count == fewest][:_MOST_OFFERED]
    examples = {name: _example(sample, name) for name in [*likely, _WESTERN[0]]}
    shown = (f"{name} ({example})" for name, example in examples.items())
    message = _(
        "The file does not say how its letters are encoded. It could be read as {readings}.",
        readings=", ".join(shown),
    )
    raise UnclearEncoding(message, examples)


def _oddities(sample: bytes) -> dict[str, int]:
    """How many words are implausible in each encoding, the fewest first."""
    counts = {name: sum(map(_is_odd, _words(sample, name))) for name in ENCODINGS}
    return dict(sorted(counts.items(), key=lambda item: item[1]))


def _words(sample: bytes, encoding: str) -> list[str]:
    words = dict.fromkeys(_WORD.findall(sample.decode(encoding, "replace")))
    return [word for word in words if not word.isascii()]


def _is_odd(word: str) -> bool:
    bare = word.lstrip("¿¡‘")
    if len(word) == 1 or not bare:
        return word == "\ufffd"
    if any(unicodedata.category(letter)[0] not in "LM" for letter in bare):
        return True
    if any(a.islower() and b.isupper() and not (a + b).isascii() for a, b in pairwise(bare)):
        return True
    scripts = {unicodedata.name(letter, "?").split()[0] for letter in bare if letter not in "ªº"}
    if scripts != {"LATIN"}:
        is_japanese = scripts <= {"CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "IDEOGRAPHIC"}
        return "HALFWIDTH" in scripts or (len(scripts) > 1 and not is_japanese)
    accented = {letter for letter in bare.lower() if not letter.isascii()}
    return bool(_MISSPELT.search(bare)) or not any(map(accented.issubset, _ALPHABETS))


def _example(sample: bytes, encoding: str) -> str:
    """The words that tell this encoding from the usual one come first."""
    usual = set(_words(sample, _WESTERN[0]))
    words = sorted(_words(sample, encoding), key=usual.__contains__)
    return tidy(" ".join(words[:3]))[:_EXAMPLE_LENGTH]
