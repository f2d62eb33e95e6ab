"""Wraps text into lines, and shrinks it to fit a box. Text is never markup, and never cut off."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, starmap
from typing import Literal, NamedTuple

from wprint.errors import WprintError
from wprint.i18n import _, asker, speaking
from wprint.paper.geometry import POINTS_PER_MM, Size
from wprint.paper.style import SMALLEST_TYPE, Colour, Style
from wprint.paper.typesetter import Typesetter
from wprint.text import (
    END_ISOLATE,
    ISOLATE_MARKS,
    RTL_ISOLATE,
    has_right_to_left,
    is_right_to_left,
    isolated,
    letters,
)

Align = Literal["left", "centre", "right"]
SHARE_BEFORE: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}

_UP_TO_HYPHENS = re.compile("[^-]*-|[^-]+")
_WORDS_AND_SPACES = re.compile(r"[ \t\r\n]+|[^ \t\r\n]+")  # no-break spaces stay inside words
_INKED = re.compile(r"\S(.*\S)?", re.DOTALL)  # all but the spaces at either end
_SHRINK = 0.96
_SLACK = 0.01


class Span(NamedTuple):
    text: str
    style: Style


class StyledParagraph(NamedTuple):
    spans: tuple[Span, ...]
    align: Align = "left"
    after: float = 0  # space below
    indent: float = 0
    bar: Colour | None = None  # a line down its left side, within the indent


def paragraph(text: str, style: Style, align: Align = "left", after: float = 0) -> StyledParagraph:
    """A paragraph in one style."""
    return StyledParagraph((Span(text, style),), align, after)


class TextLine(NamedTuple):
    paragraph: StyledParagraph
    spans: list[Span]  # from left to right
    height: float
    baseline: float  # below its top
    after: float
    splits_word: bool


def wrap(
    setter: Typesetter,
    text: StyledParagraph,
    width: float,
    scale: float = 1,
    *,
    anywhere: bool = False,
) -> list[TextLine]:
    """Wrap a paragraph at spaces. Unless `anywhere`, split only words wider than a whole line."""
    spans = [Span(span.text, setter.legible(_scaled(span.style, scale))) for span in text.spans]
    is_mixed = any(has_right_to_left(span.text) for span in spans)
    rtl = is_mixed and all(is_right_to_left(span.text) for span in spans if span.text.strip())
    if is_mixed and not rtl:
        spans = [Span(_INKED.sub(lambda m: isolated(m[0]), typed), style) for typed, style in spans]
    room = width - text.indent + _SLACK
    rows: list[list[Span]] = []
    used, splits_word = room, False
    for space, word in _words(spans):
        parts = [(space, word, _width(setter, word))]
        if anywhere or parts[0][2] > room:
            splits_word = True
            spelt = _split(word, _UP_TO_HYPHENS.findall)
            if anywhere or any(setter.width(*span) > room for span in spelt):
                spelt = _split(word, letters)
            gaps = [space, *(Span("", span.style) for span in spelt[1:])]
            parts = [(g, [s], setter.width(*s)) for g, s in zip(gaps, spelt, strict=True)]
        for gap, part, length in parts:
            used += setter.width(*gap) + length
            if rows and used <= room:
                rows[-1] += [gap, *part]
            else:
                rows.append(part)
                used = length
    size = max(span.style.size for span in spans) / POINTS_PER_MM
    height = max(span.style.size * span.style.leading for span in spans) / POINTS_PER_MM
    baseline = height / 2 + size * 0.3
    below = [0.0] * (len(rows) - 1) + [text.after * scale]
    rows = [_joined(row) for row in rows]
    if is_mixed:
        rows = list(_standing_alone(rows, rtl))
    if rtl and rows[1:] and text.align == "left":  # a name on one line stays in its column
        text = text._replace(align="right")
    return [
        TextLine(text, row, height, baseline, after, splits_word)
        for row, after in zip(rows, below, strict=False)
    ]


def fit(setter: Typesetter, text: Sequence[StyledParagraph], room: Size) -> list[TextLine]:
    """Wrap paragraphs at the largest size that fits the room, keeping words whole if possible."""
    largest = max((span.style.size for each in text for span in each.spans), default=0)
    scale, with_split_words = 1.0, None
    while True:
        lines = [line for each in text for line in wrap(setter, each, room.width, scale)]
        if height_of(lines) <= room.height + _SLACK:
            if not any(line.splits_word for line in lines):
                return lines
            with_split_words = with_split_words or lines
        if largest * scale <= SMALLEST_TYPE:
            break
        scale *= _SHRINK
    lines = with_split_words or [
        line for each in text for line in wrap(setter, each, room.width, scale, anywhere=True)
    ]
    if height_of(lines) <= room.height + _SLACK:
        return lines
    longest = max(("".join(span.text for span in each.spans) for each in text), key=len)
    with speaking(asker()):
        message = _("“{text}…” is too long for its place on the page. Shorten it.")
    raise WprintError(message.format(text=longest[:40]))


def height_of(lines: Sequence[TextLine]) -> float:
    return sum(line.height + line.after for line in lines) - lines[-1].after if lines else 0


def _scaled(style: Style, scale: float) -> Style:
    size = max(style.size * scale, SMALLEST_TYPE)
    return style if size == style.size else style.at(size)


def _split(word: list[Span], pieces: Callable[[str], Sequence[str]]) -> list[Span]:
    return [Span(piece, span.style) for span in word for piece in pieces(span.text)]


def _width(setter: Typesetter, spans: list[Span]) -> float:
    return sum(starmap(setter.width, spans))


def _words(spans: list[Span]) -> Iterator[tuple[Span, list[Span]]]:
    """Yield each word with the space before it. A word is several spans if its style changes."""
    space, word = Span("", spans[0].style), []
    for text, style in spans:
        for token in _WORDS_AND_SPACES.findall(text):
            if token[0] not in " \t\r\n":
                word.append(Span(token, style))
                continue
            if word:
                yield space, word
            space, word = Span(" ", style), []
    if word:
        yield space, word


def _standing_alone(rows: list[list[Span]], rtl: bool) -> Iterator[list[Span]]:
    """Repeat in each span the isolates that are open around it, since it is shaped by itself."""
    opened = [RTL_ISOLATE] * rtl
    for row in rows:
        spans = []
        for text, style in row:
            before = "".join(opened)
            for mark in ISOLATE_MARKS.findall(text):
                opened = opened[:-1] if mark == END_ISOLATE else [*opened, mark]
            spans.append(Span(before + text + END_ISOLATE * len(opened), style))
        yield spans[::-1] if rtl else spans


def _joined(row: list[Span]) -> list[Span]:
    by_style = groupby(row, lambda span: span.style)
    return [Span("".join(span.text for span in same), style) for style, same in by_style]
