"""What a table's templates are given."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from companion import logbook, play
from companion.room import RoomState
from companion.table import Table
from wprint.games.game import View
from wprint.games.parsing import parse_move
from wprint.games.viewer import Viewer
from wprint.wording.narrator import Status


@dataclass
class Scene:
    table: Table
    viewer: Viewer
    room: RoomState = field(default_factory=RoomState)

    def seen_by(self, viewer: Viewer) -> "Scene":
        return Scene(self.table, viewer, self.room)

    @property
    def version(self) -> str:
        """Equal for two pages that one browser would be given alike."""
        return f"{self.table.revision}.{hash(self.room)}"

    @property
    def names(self) -> tuple[str, ...]:
        return self.table.facts.players

    @property
    def own_names(self) -> list[str]:
        return [self.names[seat] for seat in sorted(self.viewer.seats)]

    @property
    def state(self) -> Any:
        return self.table.log.state

    @property
    def family(self) -> str:
        return self.table.listing.family

    @property
    def path(self) -> str:
        return f"/t/{self.table.code}"

    @property
    def api(self) -> str:
        return f"/api/tables/{self.table.code}"

    @property
    def seats(self) -> list[int]:
        """Those that this viewer plays for."""
        return list(range(len(self.names))) if self.viewer.keeper else sorted(self.viewer.seats)

    @property
    def free_seats(self) -> list[int]:
        """Those that this viewer may take."""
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

    def told(self, count: int | None = None) -> list[logbook.Told]:
        return logbook.told(self.table, count)

    def can(self, move: Mapping[str, object]) -> bool:
        parsed = parse_move(move, self.table.log.known_moves)
        return play.allowed(self.table, self.viewer, parsed)

    def picture(self, subject: str) -> str | None:
        digest = self.table.shown_pictures.get(subject)
        return digest and f"{self.api}/pictures/{subject}?v={digest}"
