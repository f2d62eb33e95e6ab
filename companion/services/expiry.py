"""`serve --keep-days`: deletes the tables that nobody has touched for that long."""

from collections.abc import Container

from companion.model import wallclock
from companion.services.tables import Tables
from companion.store import rows
from companion.store.settings import read_setting, write_setting
from wprint.games.clock import Millis

# A photo or a change of seats has no date, so each table's revision is noted, with the time.
_SETTING = "touched"
_Noted = dict[str, tuple[int, Millis]]


def delete_old_tables(tables: Tables, days: int, watched: Container[str]) -> None:
    """A table that is open on a phone counts as touched. One with no readable date stays.

    A workshop goes as a whole: its printed cards hold the codes of its first round.
    """
    database, now = tables.database, wallclock.now()
    before = read_setting(database, _SETTING, _Noted) or {}
    revisions, noted, groups = rows.revisions(database), _Noted(), {}
    for row in tables.summaries():
        groups[row.code] = (row.info and row.info.workshop) or row.code
        if row.touched_at is not None and row.code in revisions:
            revision, at = before.get(row.code, (revisions[row.code], row.touched_at))
            is_touched = revision != revisions[row.code] or row.code in watched
            noted[row.code] = revisions[row.code], now if is_touched else at
    if noted != before:
        database.write(lambda db: write_setting(db, _SETTING, noted))
    recent = {groups[code] for code, (_, at) in noted.items() if now - at <= days * wallclock.DAY}
    if old := [code for code in noted if groups[code] not in recent]:
        tables.delete(*old, rebuild=False)
