"""Text as people type it, made fit to compare and to store."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count

# Control characters, lone surrogates, and marks that reorder or hide in the text around them.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)


def tidy(text: str) -> str:
    """One line, composed, with single spaces."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def tidy_lines(text: str) -> str:
    """Like `tidy`, but a story keeps its paragraphs."""
    return "\n".join(line for line in map(tidy, text.splitlines()) if line)


def letters(text: str) -> tuple[str, ...]:
    """Split text into grapheme clusters: what a reader sees as single letters."""
    if text.isprintable() and max(text, default="") < "\u0300":  # before any combining mark
        return tuple(text)
    from grapheme import graphemes  # slow to load, and most games never get here

    return tuple(graphemes(text))


def same_word(first: str, second: str) -> bool:
    return first.casefold() == second.casefold()


def mentions(text: str, word: str) -> bool:
    """Whether `word` stands whole in `text`, in any letter case."""
    text, word = f" {text.casefold()} ", word.casefold()
    starts = (found.start() for found in re.finditer(f"(?={re.escape(word)})", text))
    return any(not (_in_word(text[at - 1]) or _in_word(text[at + len(word)])) for at in starts)


def _in_word(character: str) -> bool:
    """Unlike `re`, count combining marks: many scripts write their vowels with them."""
    return unicodedata.category(character)[0] in "LMN"


def alphabetical(text: str) -> tuple[str, str]:
    """A sorting key: accents only break ties."""
    parts = unicodedata.normalize("NFKD", text.casefold())
    return "".join(part for part in parts if not unicodedata.combining(part)), text


def split_names(text: str, separators: str = ",") -> tuple[str, ...]:
    """`Ana, Ben`, or a name a line. A backslash keeps a comma inside a name."""
    names = re.split(rf"(?<!\\)[{separators}]|[\r\n]", text)
    return tuple(filter(None, (tidy(name.replace("\\,", ",")) for name in names)))


def join_names(names: Iterable[str]) -> str:
    """The inverse of `split_names`. A space keeps a final backslash off the next comma."""
    return ", ".join(name.replace(",", "\\,") + " " * name.endswith("\\") for name in names)


def told_apart(names: Sequence[str]) -> tuple[str, ...]:
    """The names, with namesakes numbered in their order: `Ana (1)`, `Ben`, `Ana (2)`."""
    uses = Counter(name.casefold() for name in names)
    shown = []
    for name in names:
        if name and uses[name.casefold()] > 1:
            numbered = (f"{name} ({number})" for number in count(1))
            name = next(one for one in numbered if not uses[one.casefold()])
            uses[name.casefold()] = 1
        shown.append(name)
    return tuple(shown)
