"""Reads single cells as people fill them in: names, tables, ticks, and what is none of those."""

import re
from collections.abc import Set
from contextlib import suppress
from itertools import islice

from wprint.games.limits import NAME
from wprint.workshop.roster.headings import KEEPER_TITLES, folded, phrases
from wprint.workshop.roster.rows import LINE_LENGTH, MOST_ROWS

BULLET = re.compile(
    r"^(?:(?:[-–—*+>•·◦‣⁃▪■□●○►➢→✓✔☐☑\ue000-\uf8ff]"  # Word pastes its bullets as private glyphs
    r"|\[[ xX]?\]|[(#]?\d++(?:[.):/°]| |(?=- ))|[a-z][.)] |[A-Za-z]{1,2}\d{4,}+ ) ?)+"
)
EMAIL = re.compile(r"(?<![^\s<(\[])[^\s<(\[@]++@[^\s@<>()\[\],;]++")
_BRACKETS = re.compile(r"[(\[<（]([^()\[\]<>（）]*+)[)\]>）]")
# What begins a note: a dash, a colon, a phone number, a date, a sum of money or an emoji.
_ASIDE = re.compile(
    r" [-–—|/] |: |[ ,](?:\+|[#£$€]?\d(?:[ ./-]?\d){2}|\d/|[£$€]|[a-z]+/)|[☀-➿🌀-🫿]"
)
_TABLE = r"(?:table|tavolo|tisch|mesa|tafel|groupe?|grupp[oe]|grupo|groep|team|équipe|squadra)\b"
_TABLE_LINE = re.compile(
    rf"(?i)[#* ]*{_TABLE} (?:n[°or.]+ ?|#)?(\d+|[a-z]|[^:]{{1,20}}(?= ?:))(?: ?\(\d[^()]*\))?[ :*]*"
)
TABLE_AND_NAMES = re.compile(
    rf"(?i)\W*+({_TABLE} [^:,;]{{1,20}}?|\w++ table) ?(?::| [-–—])(\W*+\w.*)"
)
_TABLE_NUMBER = re.compile(r"(?i)(?:table|t)? ?(?:n[°or.]+|#)? ?(\d+)(?:[.,]0*)?")
_NOTE = re.compile(
    r"(?i)^(?:#(?!\d)|//|page \d)|:$|^(?:total[es]?|summe|gesamt|totaal)\b|^\w+ ?: .*@"
    r"|^(?:subject|objet|oggetto|betreff|asunto|assunto|onderwerp|date|sent) ?:"
    r"|^\d+ (?:people|persons?|personnes|persone|participants|partecipanti|rows|records)\b"
)
_TITLE = re.compile(
    r"\b(?:workshop|atelier|laboratorio|participants|attendees|inscrits|partecipanti|iscritti"
    r"|roster|elenco|\w*list[ea]|list of|guest list|class list|stage de?|sign up|(?:19|20)\d\d)\b"
)
_YES = phrases("x y yes true 1 1-0 o oui vrai s si vero ja j sim wahr") | KEEPER_TITLES
_NO = phrases("n no false 0 0-0 non faux falso nein nee nao")
_NONE = _NO | phrases("n-a na none any aucune nessuno")
_NOT_COMING = re.compile(
    r"\b(?:cancel+(?:ed|ad[oa])|refunded|declined|denied|withdrawn|absente?|apologies|refusee?"
    r"|not (?:attending|coming|going)|can ?(?:no)?t (?:come|make it)|wait(?:ing)? ?list\w*|annulee?"
    r"|remboursee?|list[ea] d\w* (?:attente|attesa|espera)|(?:annullat|rimborsat|rifiutat)[oa]"
    r"|abgesagt|abgelehnt|storniert|warteliste|(?:rechaz|recus)ad[oa]|geannuleerd|afgemeld"
    r"|geweigerd|wachtlijst)\b"
)


def name_and_notes(cell: str, titles: Set[str] = KEEPER_TITLES) -> tuple[str, list[str]]:
    """Part a name from what is written beside it. A bullet or an email address is neither."""
    with suppress(UnicodeError):  # “Ã©”: UTF-8 that Excel once opened as something else
        cell = cell.encode("cp1252").decode()
    cell = EMAIL.sub("", BULLET.sub("", cell))
    notes, name = _BRACKETS.findall(cell), " ".join(_BRACKETS.sub(" ", cell).split())
    if aside := _ASIDE.search(name):
        name, notes = name[: aside.start()], [*notes, name[aside.start() :]]
    before, _comma, after = name.rpartition(", ")
    if before[:1].isupper() and (after.islower() or folded(after) in titles):
        name, notes = before, [*notes, after]
    name = re.sub(r"""^["'“]([^"“”]*)["'”]$""", r"\1", name.strip(" ,;:|*-–—")).strip()
    notes = list(filter(None, (note.strip(" ,:-–—") for note in notes)))
    return name if any(map(str.isalpha, name)) else "", notes


def bare_name(cell: str) -> str:
    return name_and_notes(cell)[0]


def split_names(line: str) -> list[str]:
    """Split `Ann, Bob and Cy`. Where there are semicolons, a comma is part of a name."""
    separator = next((mark for mark in "\t;|،、，" if mark in line), ",")
    pieces = re.finditer(rf'(?:"[^"]{{,99}}"|\([^()]{{,99}}\)|[^{separator}])++', line)
    *names, last = [piece[0].strip()[:LINE_LENGTH] for piece in islice(pieces, MOST_ROWS)] or [""]
    last = re.sub(r"(?<=\w\w)\.$", "", last)
    pair = re.fullmatch(r"(?:([^@]*?) )??(?:and|et|e|und|y|en|&) (.+)", last) if names else None
    return [*names, *(pair.groups("") if pair else [last])]


def looks_like_name(cell: str) -> bool:
    name = bare_name(cell)
    is_plain = not re.search(r"[\d/:=_?!\ufffd]", name) and folded(name) not in _NONE | {"yes", "x"}
    return 0 < len(name) <= NAME and is_plain


def is_note(cell: str) -> bool:
    """Whether the cell is a comment, a date or a total, anywhere in the list."""
    is_dated = re.search(r"\b(?:19|20)\d\d\b|\d/\d", bare_name(cell))
    return bool(is_dated or _NOTE.search(cell))


def is_title(cell: str) -> bool:
    """Whether a cell at the top of a list is a title or a note rather than a name."""
    return is_note(cell) or bool(_TITLE.search(folded(_BRACKETS.sub("", EMAIL.sub("", cell)))))


def table_announced(cell: str) -> str | None:
    """The table that a line such as `Table 2:` gives to the names under it."""
    line = _TABLE_LINE.fullmatch(cell) or re.fullmatch(r"(?i)(\w+) table ?:", cell)
    return table_label(line[1].strip()) if line else None


def table_label(cell: str) -> str | None:
    """Normalise a table's label: `3`, `03`, `3.0` and `Table 3` agree; a dash or zero is None."""
    cell = re.sub(rf"(?i)^{_TABLE} | {_TABLE}$", "", cell)
    if number := _TABLE_NUMBER.fullmatch(cell):
        return str(int(number[1])) if int(number[1]) else None
    is_blank = not cell.strip("-–—?./") or (len(cell) > 1 and folded(cell) in _NONE)
    return None if is_blank else cell[:NAME].strip()


def is_yes(cell: str) -> bool | None:
    """Read a cell as yes or no. Return None if it says neither."""
    if folded(cell) in _YES or cell.startswith(("✓", "✔", "☑", "✅", "×", "*")):
        return True
    return False if folded(cell) in _NONE | {""} else None


def is_no(answer: str) -> bool:
    """Whether it is `No` or `No, sorry`, as against a blank or `No reply`."""
    return folded(re.split(r"[,.!]| - ", answer)[0]) in _NO


def heads_absentees(cell: str) -> bool:
    """Whether it is a line such as `Waiting list (3)`, which says nothing of any one person."""
    return bool(_NOT_COMING.fullmatch(folded(bare_name(cell)))) and not re.search(r": \w", cell)


def says_not_coming(cell: str) -> bool:
    return bool(_NOT_COMING.search(folded(cell)))
