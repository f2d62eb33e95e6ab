"""Starting a table, and making a move at one."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Annotated

import msgspec

from companion.model import limits, tokens, wallclock
from companion.model.errors import Problem
from companion.model.table import Grants, Table, TableInfo
from companion.services.tables import Tables
from companion.store import rows
from wprint.games.moves import Move
from wprint.games.parsing import parse, parse_move
from wprint.games.refusal import Refusal
from wprint.games.viewer import Viewer
from wprint.i18n import _, pgettext, speaking


class Envelope(msgspec.Struct, frozen=True):
    """The fields that go with any move."""

    id: Annotated[str, msgspec.Meta(max_length=limits.MOVE_ID)] | int | None = None
    after: int | None = None
    force: bool = False


def start_table(tables: Tables, info: TableInfo, grants: Grants) -> Table:
    table = replace(tables.draft(info), grants=grants)
    tables.add([table])
    return table


def start_again(tables: Tables, code: str) -> Table:
    """Start a new table with the same people and roles. A second call returns the same one."""
    with tables.changing(code) as old:
        if old.info.successor and rows.revision(tables.database, old.info.successor):
            return tables.get(old.info.successor)
        fresh = {"locked": None, "help_since": None, "successor": None, "printed_url": None}
        info = msgspec.structs.replace(old.info, created_at=wallclock.now(), **fresh)
        new = replace(tables.draft(info), grants=old.grants)
        left = msgspec.structs.replace(old.info, successor=new.code, help_since=None)
        tables.commit(old, replace(old, info=left), also=lambda db: rows.insert(db, new))
        return new


def make_move(tables: Tables, code: str, token_hash: bytes, sent: Mapping[str, object]) -> Table:
    """Check a move and put it on disk. A repeat of one that was accepted changes nothing."""
    wrapping = Envelope.__struct_fields__
    envelope = parse({name: sent.get(name) for name in wrapping}, Envelope)
    receipt = None
    if envelope.id is not None:
        receipt = tokens.hashed(f"{token_hash.hex()} {sent['id']!r}")[:16]
    with tables.changing(code) as table:
        if receipt in table.receipts:
            return table
        log, viewer = table.log, table.viewer(token_hash)
        move = parse_move({k: v for k, v in sent.items() if k not in wrapping}, log.known_moves)
        if envelope.after not in (None, log.seq) and viewer.may(move):
            message = _("The table has moved on, so that was not done. Look, then try again.")
            raise Problem(409, "moved_on", message)
        entry = log.check(
            move,
            viewer,
            wallclock.now(),
            force=envelope.force,
            or_words=_or_words(table.info.lang),
        )
        return tables.commit(table, replace(table, log=log.apply(entry)), receipt=receipt)


def allowed(table: Table, viewer: Viewer, move: Move) -> bool:
    """Whether to offer a move's button. It runs the same check as making the move."""
    if not viewer.may(move):
        return False
    try:
        table.log.check(move, viewer, wallclock.now(), force=True)
    except Refusal:
        return False
    return True


@cache
def _or_words(lang: str) -> tuple[str, ...]:
    with speaking(lang):
        return tuple(pgettext("every word for “or”, with spaces between", "or").split())
