"""What may still be stored: within the folder's ceiling, and within each address's share."""

import math
import shutil
import threading
import time
from collections import Counter
from typing import Literal

from companion.model import limits
from companion.model.errors import Problem
from companion.store import rows
from companion.store.database import Database
from wprint.i18n import _

Kind = Literal["text", "pictures"]

HOUR_SECONDS = 60 * 60
ROW_BYTES = 100  # what a move takes besides its text
TABLE_BYTES = 4_000  # what a new table counts as
LAST_TENTH = 0.1  # of the ceiling is kept for moves, so that games under way can finish

_SHARES = {"text": limits.TEXT_BYTES_AN_HOUR, "pictures": limits.PICTURE_BYTES_AN_HOUR}


class Storage:
    def __init__(self, database: Database, ceiling: int | None = None) -> None:
        self.ceiling, self.used = ceiling, rows.bytes_used(database) if ceiling else 0
        self._database, self._free_disk = database, math.inf
        self._by_address: Counter[tuple[Kind, str]] = Counter()
        self._by_table: Counter[tuple[Kind, str, str]] = Counter()
        self._hour_began = time.monotonic()
        self._lock = threading.Lock()

    @property
    def is_nearly_full(self) -> bool:
        return not self._fits(TABLE_BYTES, for_a_move=False)

    def measure(self) -> None:
        """Read the sizes from the disk, and start every share afresh once an hour."""
        with self._lock:
            if time.monotonic() - self._hour_began >= HOUR_SECONDS:
                self._hour_began = time.monotonic()
                self._by_address.clear()
                self._by_table.clear()
        self.used = rows.bytes_used(self._database)
        try:
            self._free_disk = shutil.disk_usage(self._database.folder).free
        except OSError:  # the next write says what is wrong
            self._free_disk = math.inf

    def check_room(self, size: int, *, for_a_move: bool = False) -> None:
        if not self._fits(size, for_a_move):
            message = _("Nothing was saved: the storage is full. Ask the host to delete tables.")
            raise Problem(503, "storage_full", message)

    def spend(self, kind: Kind, address: str, code: str | None, size: int) -> None:
        """Count bytes about to be stored at a table, or as a new one. Raises if they may not be.

        Past its share, an address may go on at the tables where it has stored little, up to a
        second share. So a greedy device stops no game of a room that has the same address.
        """
        with self._lock:
            self.check_room(size, for_a_move=kind == "text" and code is not None)
            share = max(limits.MB, min(_SHARES[kind], self._left / 2))
            is_modest = code is not None and self._by_table[kind, address, code] < share / 50
            if self._by_address[kind, address] + size > (2 * share if is_modest else share):
                message = _("Nothing was saved: too much came from your network. Try in an hour.")
                raise Problem(429, "too_much_stored", message)
            self._by_address[kind, address] += size
            self._by_table[kind, address, code or ""] += size
            self.used += size  # until it is next measured

    @property
    def _left(self) -> float:
        return min(self._free_disk, (self.ceiling or math.inf) - self.used)

    def _fits(self, size: int, for_a_move: bool) -> bool:
        kept_back = 0 if for_a_move else LAST_TENTH
        return self.ceiling is None or self.used + size <= self.ceiling * (1 - kept_back)
