"""What a table's templates are given."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from companion.model.table import Table
from companion.render import logbook
from companion.services import moves
from companion.services.room import RoomState
from wprint.catalogue import Family
from wprint.games.game import View
from wprint.games.parsing import parse_move
from wprint.games.viewer import Viewer
from wprint.wording.narrator import Status


@dataclass
class PageContext:
    table: Table
    viewer: Viewer
    room: RoomState = field(default_factory=RoomState)

    @property
    def folders(self) -> tuple[str, ...]:
        return f"games/{self.family}", "table"

    @property
    def header(self) -> Mapping[str, object]:
        return {"seq": self.table.log.seq, "successor": self.table.info.successor}

    @property
    def basis(self) -> object:
        return self.viewer, self.names

    def seen_by(self, viewer: Viewer) -> "PageContext":
        return PageContext(self.table, viewer, self.room)

    def cached(self, key: Hashable, make: Callable[[], Any]) -> Any:
        return self.table.cached((key, self.room), make)

    @property
    def version(self) -> str:
        """Names the moment shown, so that a page's stream can skip what the page came with."""
        return f"{self.table.revision}.{hash(self.room)}"

    @property
    def names(self) -> tuple[str, ...]:
        return self.table.info.players

    @property
    def own_names(self) -> list[str]:
        return [self.names[seat] for seat in sorted(self.viewer.seats)]

    @property
    def state(self) -> Any:
        return self.table.log.state

    @property
    def family(self) -> Family:
        return self.table.listing.family

    @property
    def path(self) -> str:
        return f"/t/{self.table.code}"

    @property
    def api(self) -> str:
        return f"/api/tables/{self.table.code}"

    @property
    def seats(self) -> list[int]:
        """The seats that this viewer plays for."""
        return list(range(len(self.names))) if self.viewer.keeper else sorted(self.viewer.seats)

    @property
    def free_seats(self) -> list[int]:
        """The seats that this viewer may take."""
        if self.table.locked and not self.viewer.keeper:
            return []
        return [seat for seat in range(len(self.names)) if seat not in self.table.taken]

    @cached_property
    def view(self) -> View:
        return self.table.log.game.view(self.state, self.viewer)

    @property
    def status(self) -> Status:
        return self.table.status

    @property
    def undo_text(self) -> str | None:
        log = self.table.log
        if log.undoable is None:
            return None
        return self.table.narrator.sentences(log, log.undoable, in_force=True)[0]

    def log_sentences(self, count: int | None = None) -> list[logbook.LogSentence]:
        return logbook.log_sentences(self.table, count)

    def can(self, move: Mapping[str, object]) -> bool:
        parsed = parse_move(move, self.table.log.known_moves)
        return moves.allowed(self.table, self.viewer, parsed)

    def picture(self, subject: str) -> str | None:
        digest = self.table.shown_pictures.get(subject)
        return digest and f"{self.api}/pictures/{subject}?v={digest}"
