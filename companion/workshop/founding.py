"""From parties to tables. They get their codes first, and are stored once their pack is made."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import msgspec

from companion import tokens, wallclock
from companion.store.database import Connection, Database
from companion.store.settings import read_setting, write_setting
from companion.table import Facts, Table
from companion.tables import Tables
from wprint.errors import WprintError
from wprint.kit.options import PrintOptions
from wprint.kit.printer import usual_options
from wprint.workshop.party import Party, card_url

_REMEMBERED = ("paper", "size", "duplex", "mono")


def draft_workshop(tables: Tables, parties: Sequence[Party], printing: PrintOptions) -> list[Table]:
    """Each party is given its table's code."""
    drafts: dict[str, Table] = {}
    workshop, now = tokens.new_token()[:10], wallclock.now()
    for party in parties:
        facts = Facts(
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
        table = tables.draft(facts, avoid=drafts)
        party.code = table.code
        if printing.url and "join" in (printing.only or ["join"]):
            printed = card_url(printing.url, table.code)
            table = replace(table, facts=msgspec.structs.replace(table.facts, printed_url=printed))
        drafts[table.code] = table
    return list(drafts.values())


def store_workshop(
    tables: Tables,
    drafts: Sequence[Table],
    printing: PrintOptions,
    deliver: Callable[[], None] = lambda: None,
) -> None:
    """If `deliver` fails, nothing is stored."""

    def also(db: Connection) -> None:
        write_setting(db, "printing", {name: getattr(printing, name) for name in _REMEMBERED})
        deliver()

    tables.add(drafts, also)


def last_printing(database: Database) -> PrintOptions:
    """As the last pack was printed, so that a reprint matches it."""
    remembered = read_setting(database, "printing", dict[str, Any]) or {}
    try:
        return replace(usual_options(), **remembered)
    except (WprintError, TypeError):
        return usual_options()
