"""Splits CSV, TSV or typed lines into rows, finding out what separates the columns."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from wprint.workshop.roster.headings import meaning_of
from wprint.workshop.roster.rows import MOST_COLUMNS, MOST_PEOPLE, Row, written_rows

_SEPARATORS = "\t;|,"  # a tie goes to the one least likely to be mere punctuation
_BLANK = _SEPARATORS + " \n"
_NO_SEPARATOR = "\x00"
_SAMPLE_ROWS = 40
_SAMPLE_LENGTH = 128 * 1024
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_OTHER_LINE_END = re.compile("[\v\f\x85\u2028\u2029]")
_WIDE_GAP = re.compile(" {2,}")
_LAST_OF_A_LIST = re.compile(r"(?:^| )(?:and|et|e|&) ")


def text_rows(text: str) -> list[Row]:
    text = _OTHER_LINE_END.sub("\n", text).rstrip(_BLANK)
    if hint := _EXCEL_HINT.match(text):
        return _rows(text[hint.end() :], hint[1] if hint[1] in _SEPARATORS + ":" else _NO_SEPARATOR)
    sample = text.lstrip()[:_SAMPLE_LENGTH]
    separator = _separator(sample)
    if separator == _NO_SEPARATOR and _is_aligned_by_spaces(sample):
        return _rows(_WIDE_GAP.sub("\t", text), "\t")
    rows = _rows(text, separator)
    if len(rows) == 1 and not any(map(meaning_of, rows[0].cells)):
        return _one_line(rows[0].number, text, separator)
    return rows


def _separator(sample: str) -> str:
    """Choose the separator that yields the most headings, or else that splits the most lines."""
    fitness = {separator: _fitness(sample, separator) for separator in _SEPARATORS}
    best = max(fitness, key=lambda separator: fitness[separator])
    headings, share = fitness[best]
    if headings < 2 and share <= 0.5:
        return _NO_SEPARATOR
    return _NO_SEPARATOR if best == "," and _is_surname_comma_name(sample) else best


def _fitness(sample: str, separator: str) -> tuple[int, float]:
    records = _sample_records(sample, separator)
    split = [cells[:MOST_COLUMNS] for cells in records if len(cells) > 1]
    headings = max((sum(bool(meaning_of(cell)) for cell in cells) for cells in split), default=0)
    return headings, len(split) / max(len(records), 1)


def _sample_records(sample: str, separator: str) -> list[list[str]]:
    records = (cells for cells in _records(sample, separator, strict=False) if any(cells))
    return list(islice(records, _SAMPLE_ROWS))


def _is_surname_comma_name(sample: str) -> bool:
    """Whether the lines read `Moreau, Élise`: one name each, not two columns."""
    lines = [line for line in sample.split("\n", _SAMPLE_ROWS)[:_SAMPLE_ROWS] if "," in line]
    pairs = [re.sub(r"^[\W\d]+", "", line).strip().split(", ") for line in lines]
    if len(pairs) < 2 or any(len(pair) != 2 or "@" in pair[1] for pair in pairs):
        return False
    plain = sum(" " not in last and first[:1].isupper() for last, first in pairs)
    return plain > len(pairs) / 2 and not any(all(map(meaning_of, pair)) for pair in pairs)


def _is_aligned_by_spaces(sample: str) -> bool:
    headings, share = _fitness(_WIDE_GAP.sub("\t", sample), "\t")
    return headings >= 2 and share > 0.5


def _rows(text: str, separator: str) -> list[Row]:
    try:
        return _numbered(_records(text, separator, strict=True))
    except csv.Error:
        # A stray quote must not swallow the lines after it.
        return _numbered(_line_cells(line, separator) for line in io.StringIO(text))


def _numbered(records: Iterable[list[str]]) -> list[Row]:
    return written_rows(
        Row.of(number, cells)
        for number, cells in enumerate(records, start=1)
        if cells and "".join(cells).strip(_BLANK)
    )


def _records(text: str, separator: str, *, strict: bool) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)


def _line_cells(line: str, separator: str) -> list[str]:
    line = line.strip(" \n")
    if '"' not in line:
        return line.split(separator)
    try:
        return next(_records(line, separator, strict=True))
    except csv.Error:
        cells = line.split(separator)
        return [cell.replace('"', "") if cell.count('"') % 2 else cell for cell in cells]


def _one_line(number: int, text: str, separator: str) -> list[Row]:
    """Split a one-line list, such as `Ann, Bob and Cy` or the recipients of an email."""
    line = next((line for line in io.StringIO(text) if any(map(str.isalpha, line))), "")
    *names, last = _line_cells(line, separator)[: 2 * MOST_PEOPLE]
    names += _LAST_OF_A_LIST.split(last, maxsplit=1) if names else [last]
    return written_rows(Row.of(number, [name]) for name in names)
