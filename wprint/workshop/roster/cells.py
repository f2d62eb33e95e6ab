"""Reads single cells as people fill them in: names, tables, ticks, and what is none of those."""

import re
from contextlib import suppress

from wprint.games.limits import NAME
from wprint.workshop.roster.headings import KEEPER_TITLES, folded, phrases

_BULLET = re.compile(
    r"^(?:(?:[-–—*+>•·◦‣⁃▪■□●○►➢→✓✔☐☑\ue000-\uf8ff]"  # Word pastes its bullets as private glyphs
    r"|\[[ xX]?\]|[(#]?\d{1,3}(?:[.):/°]| |(?=- ))|[a-z][.)] ) ?)+"
)
_EMAIL = re.compile(r"[<(\[]?[^\s<(\[@]+@[^\s@]+\.[^\s@]+")
_ASIDE = re.compile(r"(.+?)(?: ?[(\[]| [-–—] |[,:] )([^(\[,]+?)[)\]]?")
_TABLE_WORD = r"(?:table|tavolo|group|groupe|gruppo)"
_TABLE_LINE = re.compile(
    rf"[#* ]*{_TABLE_WORD} (?:n[°o.] ?)?(\d+|[a-z]|[^:]{{1,20}}(?= ?:))[ :*]*", re.IGNORECASE
)
_TABLE_NUMBER = re.compile(rf"(?:{_TABLE_WORD}|t)? ?(?:n[°o.]|#)? ?(\d+)(?:[.,]0*)?", re.IGNORECASE)
_NOTE = re.compile(
    r"^(?:#|//|total(?:e|s)?\b)|:$|\b(?:19|20)\d\d\b|\d/\d|^page \d"
    r"|^\d+ (?:people|persons?|personnes|persone|participants|partecipanti|rows|records)\b",
    re.IGNORECASE,
)
_TITLE = re.compile(
    r"\b(?:workshop|atelier|laboratorio|participants|attendees|inscrits|partecipanti|iscritti"
    r"|roster|elenco|list of|guest list|class list|liste des?|lista dei|stage de?|sign up)\b"
)
_YES = phrases("x, y, yes, true, 1, 1 0, o, oui, vrai, s, si, vero") | KEEPER_TITLES
_NO = phrases("n, no, false, 0, 0 0, non, faux, falso, n a, na, none, any, aucune, nessuno")
_CANCELLED = phrases(
    """cancelled, canceled, refunded, declined, not attending, annule, annulee, rembourse,
    remboursee, annullato, annullata, rimborsato, rimborsata"""
)


def has_bullet(cell: str) -> bool:
    return bool(_BULLET.match(cell))


def bare_name(cell: str) -> str:
    """The cell without its bullet, its email address or stray punctuation."""
    with suppress(UnicodeError):  # “Ã©”: UTF-8 that Excel once opened as something else
        cell = cell.encode("cp1252").decode()
    name = " ".join(_EMAIL.sub("", _BULLET.sub("", cell)).split()).strip(" ,;|*-–—")
    if quoted := re.fullmatch(r"""(["'“])([^"“”]*)["'”]""", name):
        name = quoted[2].strip()
    return name if any(map(str.isalpha, name)) else ""


def without_keeper_title(name: str) -> tuple[str, bool]:
    """Strip a keeper's title, and say if there was one: `Ann (croupier)` gives `Ann`, True."""
    aside = _ASIDE.fullmatch(name)
    return (aside[1], True) if aside and is_keeper_title(aside[2]) else (name, False)


def looks_like_name(cell: str) -> bool:
    name = bare_name(cell)
    return 1 < len(name) <= NAME and not re.search(r"[\d/:=_]", name) and is_yes(name) is None


def is_note(cell: str) -> bool:
    """Whether the cell is a comment, a date or a total, anywhere in the list."""
    return bool(_NOTE.search(cell)) and not re.match(r"#\d", cell) and "@" not in cell


def is_title(cell: str) -> bool:
    """Whether a cell at the top of a list is a title or a note rather than a name."""
    return is_note(cell) or bool(_TITLE.search(folded(cell)))


def table_announced(cell: str) -> str | None:
    """The table that a line such as `Table 2:` gives to the names under it."""
    line = _TABLE_LINE.fullmatch(cell)
    return table_label(line[1].strip()) if line else None


def table_label(cell: str) -> str | None:
    """Normalise a table's label: `3`, `03`, `3.0` and `Table 3` agree; a dash or zero is None."""
    if number := _TABLE_NUMBER.fullmatch(cell):
        return str(int(number[1])) if int(number[1]) else None
    is_blank = not cell.strip("-–—?./") or (len(cell) > 1 and folded(cell) in _NO)
    return None if is_blank else cell[:NAME].strip()


def is_yes(cell: str) -> bool | None:
    """Read a cell as yes or no. Return None if it says neither."""
    word = folded(cell)
    if word in _YES or cell.startswith(("✓", "✔", "☑", "✅", "×", "*")):
        return True
    return False if not word or word in _NO else None


def is_keeper_title(cell: str) -> bool:
    return folded(cell) in KEEPER_TITLES


def is_cancelled(cell: str) -> bool:
    return folded(cell) in _CANCELLED
