"""Booklets of stored tables. A worker reads the tables itself: a log is too deep to send."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from companion.services.tables import Tables
from companion.store.database import Database


def stored_booklet(
    folder: Path,
    codes: Sequence[str],
    paper: str | None = None,
    fonts: Sequence[Path] = (),
    title: str = "",
) -> bytes:
    from wprint.booklet.job import BookletTable, booklet  # the server itself never loads reportlab
    from wprint.kit.printer import usual_options

    with closing(Database(folder)) as database:
        tables = Tables(database)
        found = [tables.get(code) for code in codes]
        sessions = [
            BookletTable(
                code=table.code,
                listing=table.listing,
                names=table.info.players,
                log=table.log,
                created_at=table.info.created_at,
                label=table.info.label,
                keeper=table.info.keeper,
                scribes=table.info.scribes,
                pictures=tables.pictures(table.code),
            )
            for table in found
        ]
    occasions = {table.info.occasion for table in found}
    title = title or (occasions.pop() if len(occasions) == 1 else "")
    return booklet(sessions, paper=paper or usual_options().paper, fonts=fonts, title=title)
