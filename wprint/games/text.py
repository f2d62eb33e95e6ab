"""Text as people type it, made fit to compare and to store."""

import re
import unicodedata

# Control characters, lone surrogates, and marks that reorder or hide in the text around them.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u200b\u202a-\u202e\u2066-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)


def tidy(text: str) -> str:
    """One line, composed, with single spaces."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def tidy_lines(text: str) -> str:
    """Like `tidy`, but a story keeps its paragraphs."""
    return "\n".join(line for line in map(tidy, text.splitlines()) if line)


def same_word(first: str, second: str) -> bool:
    return first.casefold() == second.casefold()


def mentions(text: str, word: str) -> bool:
    """Whether `word` stands whole in `text`, in any letter case."""
    text, word = text.casefold(), word.casefold()
    return word in text and re.search(rf"(?<!\w){re.escape(word)}(?!\w)", text) is not None
