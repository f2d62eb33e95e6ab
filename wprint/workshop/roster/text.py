"""Splits CSV, TSV, typed lines or an email's recipients into rows."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from email.utils import parseaddr
from itertools import chain, islice

from wprint.workshop.roster.cells import TABLE_AND_NAMES, looks_like_name, split_names
from wprint.workshop.roster.headings import meaning_of
from wprint.workshop.roster.rows import CELL_LENGTH, MOST_COLUMNS, Row, Worksheet, written_rows

_SEPARATORS = "\t;|,"  # a tie goes to the one least likely to be mere punctuation
_BLANK = _SEPARATORS + " \n"
_NO_SEPARATOR = "\x00"
_SAMPLE_ROWS = 40
_SAMPLE_LENGTH = 128 * 1024 - 1  # under the csv module's limit for one cell
_EXCEL_HINT = re.compile(r'"?sep=([,;:|\t])"?[,;\t]*\n', re.IGNORECASE)
_WIDE_GAP = re.compile(" {2,}")
_MAIL_FIELD = re.compile(r"(?:to|b?cc|cci|ccn|à|a|an|para|aan)\s?:\s*+(?=.*@)", re.IGNORECASE)
_NEXT_ADDRESS = re.compile(r"@[^\s@<>]*+> ?[,;][^<>]*+<")


def text_sheet(text: str) -> Worksheet:
    text = re.sub("[\v\f\x85\u2028\u2029]", "\n", text).rstrip(_BLANK)
    if hint := _EXCEL_HINT.match(text):
        return Worksheet(_rows(text[hint.end() :], hint[1]))
    sample = text.lstrip()[:_SAMPLE_LENGTH]
    lines = sample.split("\n")[:_SAMPLE_ROWS]
    separator, aligned = _separator(sample), _WIDE_GAP.sub("\t", sample)
    if _fitness(sample, separator)[0] < 2:
        if any(map(TABLE_AND_NAMES.fullmatch, lines)):
            return Worksheet(_rows(text.replace("\t", ", "), _NO_SEPARATOR))
        is_mail = any(_MAIL_FIELD.match(line) or _NEXT_ADDRESS.search(line) for line in lines)
        if is_mail or _is_run_of_names(lines):
            return Worksheet(written_rows(_names_along_lines(text)))
    if separator == _NO_SEPARATOR and _fitness(aligned, "\t")[0] >= 2:
        text, separator = _WIDE_GAP.sub("\t", text), "\t"
    is_typed = separator == "," and sample.count(", ") > sample.count(",") / 2
    return Worksheet(_rows(text, separator), has_typed_commas=is_typed)


def _separator(sample: str) -> str:
    """Choose the separator that yields the most headings, or else that splits the most lines."""
    best = max(_SEPARATORS, key=lambda separator: _fitness(sample, separator))
    headings, share = _fitness(sample, best)
    return best if headings > 1 or share > 0.5 else _NO_SEPARATOR


def _fitness(sample: str, separator: str) -> tuple[int, float]:
    records = list(islice(filter(any, _records(sample, separator, strict=False)), _SAMPLE_ROWS))
    split = [cells[:MOST_COLUMNS] for cells in records if len(cells) > 1]
    headings = max((sum(bool(meaning_of(cell)) for cell in cells) for cells in split), default=0)
    return headings, len(split) / max(len(records), 1)


def _rows(text: str, separator: str) -> list[Row]:
    try:
        return _numbered(_records(text, separator, strict=True))
    except csv.Error:  # a stray quote must not swallow the lines after it
        return _numbered(_line_cells(line, separator) for line in io.StringIO(text))


def _numbered(records: Iterable[list[str]]) -> list[Row]:
    numbered = enumerate(records, start=1)
    return written_rows(Row(at, cells) for at, cells in numbered if "".join(cells).strip(_BLANK))


def _records(text: str, separator: str, *, strict: bool) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)


def _line_cells(line: str, separator: str) -> list[str]:
    try:
        return next(_records(line.strip(" \n"), separator, strict=True), [])
    except csv.Error:
        cells = line.split(separator, MOST_COLUMNS)
        return [cell.replace('"', "") if cell.count('"') % 2 else cell for cell in cells]


def _is_run_of_names(lines: list[str]) -> bool:
    """Whether it is one line, such as `Ann, Bob and Cy`, or a few that hold only whole names."""
    runs = [split_names(line) for line in lines if line.count(", ") > 1]
    fit = (looks_like_name(name) and (" " in name or not runs[1:]) for name in chain(*runs) if name)
    return not lines[1:] or (0 < len(runs) < 5 and all(fit))


def _names_along_lines(text: str) -> Iterator[Row]:
    for number, line in enumerate(io.StringIO(text), start=1):
        field = _MAIL_FIELD.match(line)
        is_other_field = not field and re.match(r"\w++\s?: ", line) and "\n" in text  # “From:”
        for piece in [line] if is_other_field else split_names(line[field.end() if field else 0 :]):
            name, address = parseaddr(piece[:CELL_LENGTH]) if piece[:1] == '"' else ("", "")
            yield Row(number, [f"{name} <{address}>" if name else piece])
