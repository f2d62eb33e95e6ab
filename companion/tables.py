"""Every table of one data folder. One is loaded when first asked for, and changed disk first."""

import sqlite3
import threading
import time
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from weakref import WeakValueDictionary

import msgspec

from companion import tokens, wallclock
from companion.problem import Problem
from companion.store import rows
from companion.store.database import Connection, Database, Work
from companion.table import Facts, Table
from wprint.errors import WprintError
from wprint.games.log import Log
from wprint.games.refusal import Refusal
from wprint.i18n import _

IDLE_SECONDS = 10 * 60


def no_such_table(code: str) -> Problem:
    message = _("There is no table {code}. Check the code and try again.", code=code[:12])
    return Problem(404, "no_such_table", message)


class Tables:
    def __init__(self, database: Database, on_change: Callable[[str], None] | None = None) -> None:
        self.database = database
        self._on_change = on_change or (lambda code: None)
        self._loaded: dict[str, Table] = {}
        self._asked_at: dict[str, float] = {}
        self._locks: WeakValueDictionary[str, threading.RLock] = WeakValueDictionary()
        self._locks_lock = threading.Lock()

    def get(self, typed_code: str) -> Table:
        """As it is on disk now, whichever process wrote it."""
        code = tokens.as_code(typed_code)
        if not tokens.is_code(code):
            raise no_such_table(code)
        table = self._loaded.get(code)
        if table is None or table.revision != rows.revision(self.database, code):
            with self._lock(code):
                table = self._reload(code)
        self._asked_at[code] = time.monotonic()
        return table

    def peek(self, code: str) -> Table | None:
        """From memory alone, for the event loop. A watched table stays there until deleted."""
        return self._loaded.get(code)

    def summaries(self) -> list[rows.Summary]:
        return rows.summaries(self.database)

    def draft(self, facts: Facts, code: str = "", avoid: Container[str] = ()) -> Table:
        """A table that is not stored yet, with this code if it is free and else a new one."""
        game = facts.listing.game(len(facts.players), facts.options, facts.rules_version)
        while not tokens.is_code(code) or code in avoid or rows.revision(self.database, code):
            code = tokens.new_code()
        facts = msgspec.structs.replace(facts, options=msgspec.to_builtins(game.options))
        # From the time, so that a table deleted and imported again is not taken for the same one.
        return Table(code, wallclock.now(), facts, Log.begin(game))

    def add(self, drafts: Sequence[Table], also: Work | None = None) -> None:
        """Store all of these, with their moves and grants, or none."""

        def insert(db: Connection) -> None:
            for table in drafts:
                rows.insert(db, table)
            if also:
                also(db)

        try:
            self.database.write(insert)
        except sqlite3.IntegrityError:
            raise _raced() from None
        for table in drafts:
            self._on_change(table.code)

    @contextmanager
    def changing(self, code: str) -> Iterator[Table]:
        """The latest revision. No other thread changes the table until the block ends."""
        with self._lock(code):
            yield self._loaded.get(code) or self.get(code)

    def commit(
        self, old: Table, new: Table, *, receipt: bytes | None = None, also: Work | None = None
    ) -> Table:
        """Inside `changing`: make `new` the next revision. If that fails, nothing has changed."""
        new = replace(new, revision=old.revision + 1)

        def update(db: Connection) -> None:
            rows.update(db, old, new, receipt)
            if also:
                also(db)

        try:
            self.database.write(update)
        except rows.Stale:
            self._reload(old.code)
            raise _raced() from None
        if receipt:
            new.receipts.add(receipt)
        self._loaded[new.code] = new
        self._on_change(new.code)
        return new

    def amend(self, code: str, **facts: object) -> Table:
        """Change some of a table's facts."""
        with self.changing(code) as table:
            amended = msgspec.structs.replace(table.facts, **facts)
            return self.commit(table, replace(table, facts=amended))

    def set_picture(self, old: Table, subject: str, jpeg: bytes | None) -> Table:
        """Inside `changing`. None removes it."""
        digests = {name: digest for name, digest in old.pictures.items() if name != subject}
        if jpeg is not None:
            digests[subject] = rows.picture_digest(jpeg)
        return self.commit(
            old,
            replace(old, pictures=digests),
            also=lambda db: rows.write_pictures(db, old.code, {subject: jpeg}),
        )

    def pictures(self, code: str) -> Mapping[str, bytes]:
        return rows.pictures(self.database, code)

    def delete(self, *typed_codes: str) -> bool:
        """Works on a damaged table too. Says whether every trace has left the data folder."""
        for code in map(tokens.as_code, typed_codes):
            with self._lock(code):
                if not tokens.is_code(code) or rows.revision(self.database, code) is None:
                    raise no_such_table(code)
                self.database.execute("DELETE FROM tables WHERE code = ?", code)
                self._loaded.pop(code, None)
            self._on_change(code)
        return self.database.erase_traces(rebuild=True)

    def sweep(self, watched: Container[str]) -> None:
        """Notice what other processes did to the tables in memory, and let idle ones go."""
        revisions = dict(self.database.read("SELECT code, revision FROM tables"))
        for code, table in list(self._loaded.items()):
            if code in watched:
                self._asked_at[code] = time.monotonic()
            if time.monotonic() - self._asked_at.get(code, 0) > IDLE_SECONDS:
                self._loaded.pop(code, None)
                self._asked_at.pop(code, None)
            elif revisions.get(code) != table.revision:
                with suppress(Problem):
                    self.get(code)

    def _reload(self, code: str) -> Table:
        known = self._loaded.get(code)
        if known and known.revision == rows.revision(self.database, code):
            return known  # it was our own change, caught between disk and memory
        table = None
        try:
            table = self._load(code)
            self._asked_at[code], self._loaded[code] = time.monotonic(), table
            return table
        finally:
            if known:
                if table is None:
                    del self._loaded[code]
                self._on_change(code)

    def _load(self, code: str) -> Table:
        try:
            table = rows.load(self.database, code)
        except Problem:
            raise
        except (*rows.DAMAGE, Refusal, WprintError) as error:
            message = _(
                "Table {code} cannot be opened: it is damaged, or from a newer wprint. "
                "It was left as it is, and other tables still work.",
                code=code,
            )
            raise Problem(503, "table_damaged", message) from error
        if table is None:
            raise no_such_table(code)
        return table

    def _lock(self, code: str) -> "threading.RLock":
        with self._locks_lock:
            return self._locks.setdefault(code, threading.RLock())


def _raced() -> Problem:
    return Problem(409, "moved_on", _("The table changed at the same moment. Try again."))
