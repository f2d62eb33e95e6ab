"""What the host shows to the whole room: a line, a clock, and what is on the projector."""

import threading
from collections.abc import Callable

import msgspec

from companion.store.database import Database
from companion.store.settings import read_setting, write_setting
from wprint.games.clock import Clock


class RoomState(msgspec.Struct, frozen=True):
    message: str = ""
    clock: Clock | None = None
    projected: str | None = None  # a table's code; None for the overview


class Room:
    def __init__(self, database: Database, on_change: Callable[[], None]) -> None:
        self._database, self._on_change = database, on_change
        self._lock = threading.Lock()
        self.state = read_setting(database, "room", RoomState) or RoomState()

    def change(self, **fields: object) -> None:
        with self._lock:
            state = msgspec.structs.replace(self.state, **fields)
            self._database.write(lambda db: write_setting(db, "room", state))
            self.state = state
        self._on_change()
