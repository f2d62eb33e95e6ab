"""Creates a workshop's tables. They get their codes first, and are stored once the pack is made."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import msgspec

from companion.model import tokens, wallclock
from companion.model.table import Table, TableInfo
from companion.services.tables import Tables
from companion.store.database import Connection, Database
from companion.store.settings import read_setting, write_setting
from wprint.errors import WprintError
from wprint.kit.options import PrintOptions
from wprint.kit.printer import usual_options
from wprint.workshop.party import Party, card_url

_REMEMBERED = ("paper", "size", "duplex", "mono")


def draft_workshop(tables: Tables, parties: Sequence[Party], printing: PrintOptions) -> list[Table]:
    """Make a table for each party, not yet stored, and give each party its code."""
    drafts: dict[str, Table] = {}
    workshop, now = tokens.new_token()[:10], wallclock.now()
    for party in parties:
        info = TableInfo(
            game=party.game.id,
            game_file=party.game.source,
            lang=printing.lang,
            created_at=now,
            players=party.players,
            keeper=party.keeper,
            scribes=party.scribes,
            label=party.label,
            workshop=workshop,
            occasion=printing.title,
        )
        table = tables.draft(info, avoid=drafts)
        party.code = table.code
        if printing.url and "join" in (printing.only or ["join"]):
            printed = card_url(printing.url, table.code)
            table = replace(table, info=msgspec.structs.replace(table.info, printed_url=printed))
        drafts[table.code] = table
    return list(drafts.values())


def store_workshop(
    tables: Tables,
    drafts: Sequence[Table],
    printing: PrintOptions,
    deliver: Callable[[], None] = lambda: None,
) -> None:
    """Store the tables and call `deliver` in one transaction: if it fails, nothing is stored."""

    def also(db: Connection) -> None:
        write_setting(db, "printing", {name: getattr(printing, name) for name in _REMEMBERED})
        deliver()

    tables.add(drafts, also)


def last_printing(database: Database) -> PrintOptions:
    """The options of the last pack, so that a reprint matches it."""
    remembered = read_setting(database, "printing", dict[str, Any]) or {}
    try:
        return replace(usual_options(), **remembered)
    except (WprintError, TypeError):
        return usual_options()
