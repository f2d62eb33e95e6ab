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
from wprint.text import told_apart
from wprint.wording.narrator import Narrator, Status

T = TypeVar("T")

Grants = Mapping[bytes, Viewer]  # by the hash of a token


class TableInfo(Struct, frozen=True, kw_only=True):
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
    locked: bool | None = None  # None: seats are locked while a game move is in force
    help_since: Millis | None = None
    imported_at: Millis | None = None
    successor: str | None = None  # where these people started again

    @property
    def listing(self) -> Listing:
        return Listing(self.game, self.game_file)


@dataclass(frozen=True, eq=False)
class Table:
    """Immutable, so that any thread may read one while the next is being stored."""

    code: str
    revision: int  # rises with every change, to the log or beside it
    info: TableInfo
    log: AnyLog
    grants: Grants = field(default_factory=dict)
    pictures: Mapping[str, str] = field(default_factory=dict)  # subject: a digest of its picture
    receipts: set[bytes] = field(default_factory=set)  # of moves with an id; shared by revisions

    @cached_property
    def listing(self) -> Listing:
        return self.info.listing

    @property
    def narrator(self) -> Narrator:
        return self.cached(
            ("narrator", language()), lambda: self.listing.narrator(self.info.players)
        )

    @property
    def status(self) -> Status:
        return self.cached(("status", language()), lambda: self.narrator.status(self.log))

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The players' names as they are shown, with namesakes told apart."""
        return told_apart(self.info.players)

    @property
    def started(self) -> bool:
        """Whether a game move is in force."""
        return self.log.undoable is not None

    @property
    def locked(self) -> bool:
        return self.started if self.info.locked is None else self.info.locked

    @cached_property
    def taken(self) -> frozenset[int]:
        return frozenset(seat for viewer in self.grants.values() for seat in viewer.seats)

    @property
    def has_keeper(self) -> bool:
        return any(viewer.keeper for viewer in self.grants.values())

    @cached_property
    def shown_pictures(self) -> dict[str, str]:
        """The pictures whose Glyph or vignette is on the table, and has not been undone."""
        subjects = self.log.game.subjects(self.log.state) if self.pictures else ()
        return {subject: self.pictures[subject] for subject in subjects if subject in self.pictures}

    def viewer(self, token_hash: bytes | None) -> Viewer:
        return self.grants.get(token_hash or b"", SPECTATOR)

    def cached(self, key: Hashable, make: Callable[[], T]) -> T:
        """Cache a value derived from this revision, so that all its phones share the work."""
        if key not in self._derived:
            self._derived[key] = make()
        found: T = self._derived[key]
        return found

    @cached_property
    def _derived(self) -> dict[Hashable, Any]:
        return {}
