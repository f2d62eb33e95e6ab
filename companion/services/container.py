"""The parts of one running companion, wired together."""

from collections.abc import Sequence
from pathlib import Path

from companion.model import limits
from companion.services.hub import ROOM, Hub
from companion.services.library import GameLibrary
from companion.services.photos import PhotoCodec
from companion.services.room import Room
from companion.services.site import Site
from companion.services.tables import Tables
from companion.services.throttle import Throttle
from companion.services.workers import Workers
from companion.store.database import Database


class Services:
    def __init__(
        self,
        database: Database,
        site: Site,
        workers: Workers,
        photos: PhotoCodec,
        fonts: Sequence[Path] = (),
        tables: type[Tables] = Tables,
    ) -> None:
        self.database, self.site, self.workers = database, site, workers
        self.photos, self.fonts = photos, tuple(fonts)
        self.hub = Hub()
        self.tables = tables(database, self.hub.wake)
        self.room = Room(database, self.hub.wake)
        self.library = GameLibrary(database)
        self.wrong_guesses = Throttle(limits.WRONG_GUESSES_A_MINUTE)
        self.new_tables = Throttle(limits.NEW_TABLES_A_MINUTE)
        self._data_version: int | None = None

    def run_maintenance(self) -> None:
        """Notice other processes' writes, and free what is idle. Call it every second or so."""
        version = self.database.data_version()
        if version != self._data_version:
            self._data_version = version
            self.hub.wake(ROOM)  # a command may have added tables
        self.tables.sweep(watched=self.hub)
        self.wrong_guesses.prune()
        self.new_tables.prune()
