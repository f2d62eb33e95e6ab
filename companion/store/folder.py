"""The data folder as files on a disk, which may be read-only, or go away while in use."""

import errno
import os
import shutil
from contextlib import suppress
from pathlib import Path


def is_read_only(database: Path) -> bool:
    """Tried with a new file, since on Windows `os.access` calls every folder writable."""
    probe = database.with_name(f".wprint-{os.urandom(6).hex()}.part")
    try:
        probe.touch()
        probe.unlink()
    except OSError as error:
        return error.errno in (errno.EACCES, errno.EPERM, errno.EROFS)
    return database.exists() and not os.access(database, os.W_OK)


def copy_into(folder: Path, database: Path) -> Path:
    """Copy a database with its write-ahead log, which may hold the latest moves."""
    copy = shutil.copyfile(database, folder / database.name)
    with suppress(FileNotFoundError):
        shutil.copyfile(_log_of(database), _log_of(copy))
    return copy


def identity(database: Path) -> tuple[int, bool] | None:
    """Changes if the database is moved, deleted or replaced, or loses its write-ahead log."""
    try:
        return database.stat().st_ino, _log_of(database).exists()
    except OSError:
        return None


def _log_of(database: Path) -> Path:
    return database.with_name(f"{database.name}-wal")
