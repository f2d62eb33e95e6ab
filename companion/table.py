"""A table at one moment: its log, and the people and pictures beside it."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct

from wprint.catalogue import RULES_VERSION, Listing
from wprint.games.clock import Millis
from wprint.games.limits import Name
from wprint.games.log import AnyLog
from wprint.games.viewer import SPECTATOR, Viewer
from wprint.i18n import language
from wprint.wording.narrator import Narrator, Status

T = TypeVar("T")

Grants = Mapping[bytes, Viewer]  # by the hash of a token


class Facts(Struct, frozen=True, kw_only=True):
    """What is known of a table besides its moves. Stored as JSON: a new field needs a default."""

    game: str
    game_file: str | None = None  # its own copy, so that editing the file spoils no stored game
    rules_version: int = RULES_VERSION
    options: dict[str, Any] = {}
    lang: str
    created_at: Millis
    players: Annotated[tuple[Name, ...], Meta(max_length=100)] = ()
    keeper: str = ""  # the keeper's name, where a workshop chose one
    scribes: tuple[Name, ...] = ()
    label: str = ""  # such as "Table 3"
    workshop: str | None = None
    occasion: str = ""  # the workshop's title
    printed_url: str | None = None  # what the QR code on its printed card holds
    locked: bool | None = None  # None: seats lock at the first move
    help_since: Millis | None = None
    successor: str | None = None  # where these people started again

    @property
    def listing(self) -> Listing:
        return Listing(self.game, self.game_file)


@dataclass(frozen=True, eq=False)
class Table:
    """Immutable, so that any thread may read one while the next is being stored."""

    code: str
    revision: int  # rises with every change, to the log or beside it
    facts: Facts
    log: AnyLog
    grants: Grants = field(default_factory=dict)
    pictures: Mapping[str, str] = field(default_factory=dict)  # subject: a digest of its picture
    receipts: set[bytes] = field(default_factory=set)  # of moves with an id; shared by revisions

    @cached_property
    def listing(self) -> Listing:
        return self.facts.listing

    @property
    def narrator(self) -> Narrator:
        return self.once(
            ("narrator", language()), lambda: self.listing.narrator(self.facts.players)
        )

    @property
    def status(self) -> Status:
        return self.once(("status", language()), lambda: self.narrator.status(self.log))

    @property
    def locked(self) -> bool:
        return self.log.seq > 0 if self.facts.locked is None else self.facts.locked

    @cached_property
    def taken(self) -> frozenset[int]:
        return frozenset(seat for viewer in self.grants.values() for seat in viewer.seats)

    @property
    def has_keeper(self) -> bool:
        return any(viewer.keeper for viewer in self.grants.values())

    @cached_property
    def shown_pictures(self) -> dict[str, str]:
        """Without those of a Glyph or a vignette that has been taken back."""
        subjects = self.log.game.subjects(self.log.state) if self.pictures else ()
        return {subject: self.pictures[subject] for subject in subjects if subject in self.pictures}

    def viewer(self, token_hash: bytes | None) -> Viewer:
        return self.grants.get(token_hash or b"", SPECTATOR)

    def sight(self, viewer: Viewer) -> Viewer:
        """The least viewer who sees what this one sees. Equal sights can share a rendering."""
        return Viewer(seats=viewer.seats) if self.log.game.has_secrets else SPECTATOR

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        """Something derived from this revision, made for the first phone and kept for the rest."""
        if key not in self._derived:
            self._derived[key] = make()
        found: T = self._derived[key]
        return found

    @cached_property
    def _derived(self) -> dict[Hashable, Any]:
        return {}
