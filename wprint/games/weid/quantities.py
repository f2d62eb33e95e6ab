"""The numbers and orders of *weid-, for the paper and the phone alike."""

from typing import Literal, get_args

CornerName = Literal["concrete", "modifier", "abstract", "active"]
CORNERS: tuple[CornerName, ...] = get_args(CornerName)  # clockwise from the top

SEATS = 4
MarkerCount = Literal[32, 40]
STARTING_HAND = 4
DRAW = 4
GLYPH_COST = len(CORNERS) - 1
MARKERS_TO_BUILD = 4

# The most that any game can use, with the house option.
MOST_MARKERS = max(get_args(MarkerCount))
GLYPH_SHEETS = 16
VIGNETTES = 32

# Who plays when: a row a Period, its active seat first.
RISE_ORDER = tuple(tuple((p + i) % SEATS for i in range(SEATS)) for p in range(SEATS))
DECLINE_ORDER = tuple(tuple((-1 - p - i) % SEATS for i in range(SEATS)) for p in range(SEATS))
