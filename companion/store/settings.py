"""Small named values, kept as JSON."""

from typing import TypeVar

import msgspec

from companion.store.database import Connection, Database

T = TypeVar("T")


def read_setting(database: Database, name: str, kind: type[T]) -> T | None:
    """None if it is missing or damaged: no setting is worth stopping a game for."""
    rows = database.read("SELECT CAST(value AS BLOB) FROM settings WHERE name = ?", name)
    try:
        return msgspec.json.decode(rows[0][0], type=kind) if rows else None
    except (msgspec.MsgspecError, ValueError):
        return None


def write_setting(db: Connection, name: str, value: object) -> None:
    db.execute("REPLACE INTO settings VALUES (?, ?)", (name, msgspec.json.encode(value).decode()))
