"""A table of *weid- at one moment, secrets included. Show it only through `view` or `lexicon`."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

from wprint.games.piles import Piles
from wprint.games.weid.moves import Spot
from wprint.games.weid.quantities import CORNERS, SEATS, CornerName
from wprint.games.weid.script import SCRIPT, Step
from wprint.games.weid.words import Corruption, Thirds, forms, spell

OBLIVION = SEATS  # its pile comes after the hands

CornerState = Literal["blank", "hidden", "open"]


@dataclass(frozen=True, slots=True)
class Sense:
    """A meaning, with who gave it and when."""

    step: Step
    meaning: str | None = None
    story: str | None = None
    vignette: int | None = None  # the number of its card


@dataclass(frozen=True, slots=True)
class Corner:
    state: CornerState = "blank"
    marker: bool = False
    written: str | None = None
    sense: Sense | None = None
    shifted: Sense | None = None
    escaped: bool = False  # it stayed hidden through the Decline
    joined: bool = False  # its word follows its Glyph's parts

    @property
    def author(self) -> int | None:
        return self.sense.step.seat if self.sense else None

    @property
    def meaning(self) -> str | None:
        sense = self.shifted or self.sense
        return sense.meaning if sense else None

    def sense_in(self, phase: str | None) -> Sense | None:
        """The meaning that an annotation for this phase is about: by default the latest."""
        return self.sense if phase == "rise" else self.shifted or self.sense

    def forms(self, corruptions: tuple[Corruption, ...]) -> tuple[Thirds, ...]:
        """Its word as written, then after each Corruption that reached it."""
        if self.written is None:
            return ()
        return forms(self.written, corruptions if self.state == "open" and not self.escaped else ())

    def word(self, corruptions: tuple[Corruption, ...]) -> str | None:
        return spell(self.forms(corruptions)[-1]) if self.written and corruptions else self.written


@dataclass(frozen=True, slots=True)
class Glyph:
    corners: tuple[Corner, ...]
    first: CornerName
    parts: tuple[Spot, ...] = ()

    @property
    def shifted(self) -> bool:
        return any(corner.shifted for corner in self.corners)


@dataclass(frozen=True, slots=True)
class State:
    markers: Piles
    cursor: int = 0
    glyphs: tuple[Glyph, ...] = ()
    corruptions: tuple[Corruption, ...] = ()
    vignettes: int = 0

    @property
    def step(self) -> Step:
        return SCRIPT[self.cursor]

    def __getitem__(self, spot: Spot) -> Corner:
        return self.glyphs[spot.glyph].corners[CORNERS.index(spot.corner)]

    def __contains__(self, spot: Spot) -> bool:
        return spot.glyph < len(self.glyphs)

    def corners(self) -> Iterator[tuple[Spot, Corner]]:
        for number, glyph in enumerate(self.glyphs):
            for name, corner in zip(CORNERS, glyph.corners, strict=True):
                yield Spot(number, name), corner

    def spots(self, state: CornerState) -> list[Spot]:
        return [spot for spot, corner in self.corners() if corner.state == state]

    def targets(self) -> list[Spot]:
        """The corners that this step may fall on."""
        if self.step.action == "shift":
            return [spot for spot, corner in self.corners() if corner.marker]
        if self.step.action in ("write", "unveil"):
            return self.spots("blank" if self.step.action == "write" else "hidden")
        return []

    def first_spot(self, glyph: int) -> Spot:
        return Spot(glyph, self.glyphs[glyph].first)

    def forms(self, spot: Spot) -> tuple[Thirds, ...]:
        return self[spot].forms(self.corruptions)

    def counts(self) -> dict[CornerState, int]:
        states = [corner.state for glyph in self.glyphs for corner in glyph.corners]
        return {name: states.count(name) for name in ("blank", "hidden", "open")}

    def with_corner(self, spot: Spot, **changes: Any) -> "State":
        glyphs, corners = list(self.glyphs), list(self.glyphs[spot.glyph].corners)
        corners[CORNERS.index(spot.corner)] = replace(self[spot], **changes)
        glyphs[spot.glyph] = replace(glyphs[spot.glyph], corners=tuple(corners))
        return replace(self, glyphs=tuple(glyphs))
