"""The names by which pieces are asked for."""

from typing import Literal

Kind = Literal[
    "cover",
    "cards",
    "glyphs",
    "vignettes",
    "markers",
    "chips",
    "mat",
    "tents",
    "scoresheet",
    "join",
    "guide",
    "prompts",
]
GlyphSize = Literal["small", "medium", "large"]
