"""Words as letters and thirds, and what a Corruption does to them."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, get_args

from wprint.text import letters as letters

Position = Literal["initial", "middle", "final"]
Kind = Literal["change", "drop", "add"]
POSITIONS: tuple[Position, ...] = get_args(Position)

Letters = tuple[str, ...]
Thirds = tuple[Letters, ...]

# With the Latin letters whose strokes and ties are not accents that Unicode can take off.
_VOWELS = "AEIOUÆØŒ"
_CONSONANTS = "BCDFGHJKLMNPQRSTVWXZÐĐĦŁŊŦÞẞ"


def upper(word: str) -> str:
    """In capitals, with as many letters as before: `ß` must not become `SS`."""
    capitals = (c if letters(c.upper())[1:] else c.upper() for c in word.replace("ß", "ẞ"))
    return unicodedata.normalize("NFC", "".join(capitals))


def split(word: str) -> Thirds:
    """Spare letters go to the middle."""
    found = letters(word)
    side = len(found) // 3
    return found[:side], found[side : len(found) - side], found[len(found) - side :]


def spell(thirds: Thirds) -> str:
    return "".join(letter for third in thirds for letter in third)


@dataclass(frozen=True, slots=True)
class Corruption:
    seat: int
    kind: Kind
    position: Position
    letter: str
    to: str | None = None

    def applied(self, thirds: Thirds) -> Thirds:
        index = POSITIONS.index(self.position)
        changed = (*thirds[:index], self._in_third(thirds[index]), *thirds[index + 1 :])
        return changed if any(changed) else thirds  # no word vanishes

    def _in_third(self, third: Letters) -> Letters:
        if self.kind == "add":
            return (self.letter, *third) if self.position == "initial" else (*third, self.letter)
        if self.kind == "drop":
            return tuple(letter for letter in third if letter != self.letter)
        return tuple(self.to if self.to and letter == self.letter else letter for letter in third)


@lru_cache(maxsize=4096)
def forms(written: str, corruptions: tuple[Corruption, ...]) -> tuple[Thirds, ...]:
    """A word as written, then after each Corruption. It is split once, and never again."""
    found = [split(written)]
    for corruption in corruptions:
        found.append(corruption.applied(found[-1]))
    return tuple(found)


def is_consonant_vowel_consonant(word: str) -> bool:
    found = letters(word)
    return len(found) == 3 and all(map(_can_be, found, (False, True, False)))


def _can_be(letter: str, vowel: bool) -> bool:
    """Y is either, and so is a letter of a script whose vowels we don't know."""
    base = unicodedata.normalize("NFD", letter)[0]
    return base.isalpha() and base not in (_CONSONANTS if vowel else _VOWELS)


def differ_by_one_letter(first: str, second: str) -> bool:
    ours, theirs = letters(first), letters(second)
    return len(ours) == len(theirs) and sum(map(str.__ne__, ours, theirs)) == 1
