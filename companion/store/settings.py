"""Small named values, kept as JSON."""

from typing import TypeVar

import msgspec

from companion.store.database import Connection, Database

T = TypeVar("T")

WORKSHOP_PREFIX = "workshop "  # then its id: the name of a workshop's record


def read_setting(database: Database, name: str, kind: type[T]) -> T | None:
    """None if it is missing or damaged: no setting is worth stopping a game for."""
    rows = database.read("SELECT CAST(value AS BLOB) FROM settings WHERE name = ?", name)
    return _decoded(rows[0][0], kind) if rows else None


def read_settings(database: Database, prefix: str, kind: type[T]) -> dict[str, T]:
    """Those whose names begin so, by the rest of their names."""
    query = "SELECT name, CAST(value AS BLOB) FROM settings WHERE name GLOB ?"
    found = ((name, _decoded(value, kind)) for name, value in database.read(query, f"{prefix}*"))
    return {name.removeprefix(prefix): value for name, value in found if value is not None}


def _decoded(stored: bytes, kind: type[T]) -> T | None:
    try:
        return msgspec.json.decode(stored, type=kind)
    except (msgspec.MsgspecError, ValueError):
        return None


def write_setting(db: Connection, name: str, value: object) -> None:
    db.execute("REPLACE INTO settings VALUES (?, ?)", (name, msgspec.json.encode(value).decode()))
