"""The parts of one running companion, wired together."""

from collections.abc import Sequence
from pathlib import Path

from companion import limits
from companion.hub import ROOM, Hub
from companion.network import Site
from companion.room import Room
from companion.shelf import Shelf
from companion.store.database import Database
from companion.tables import Tables
from companion.throttle import Throttle
from companion.workers import Workers


class Services:
    def __init__(self, database: Database, site: Site, fonts: Sequence[Path] = ()) -> None:
        self.database, self.site, self.fonts = database, site, tuple(fonts)
        self.hub = Hub()
        self.tables = Tables(database, self.hub.wake)
        self.room = Room(database, self.hub.wake)
        self.shelf = Shelf(database)
        self.workers = Workers()
        self.wrong_guesses = Throttle(limits.WRONG_GUESSES_A_MINUTE)
        self.new_tables = Throttle(limits.NEW_TABLES_A_MINUTE)
        self._data_version: object = None

    def keep_house(self) -> None:
        """Called every second or so, in a thread."""
        version = self.database.read("PRAGMA data_version")
        if version != self._data_version:
            self._data_version = version
            self.hub.wake(ROOM)  # a command may have added tables
        self.tables.sweep(watched=self.hub)
        self.wrong_guesses.forget_the_quiet()
        self.new_tables.forget_the_quiet()
