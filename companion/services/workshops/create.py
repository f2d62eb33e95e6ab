"""Creates a round's tables. They get their codes first, and are stored once the pack is made."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from companion.model import tokens, wallclock
from companion.model.table import Table, TableInfo
from companion.services.tables import Tables
from companion.services.workshops.parties import seated_info
from companion.services.workshops.record import WorkshopRecord, remember_printer, write_record
from companion.store.database import Connection
from wprint.workshop.choices import WorkshopChoices
from wprint.workshop.party import Party, card_url


def draft_workshop(
    tables: Tables, parties: Sequence[Party], choices: WorkshopChoices
) -> list[Table]:
    drafts, printing = draft_round(tables, parties, choices, tokens.new_id(), 1), choices.printing
    if choices.pocket or not printing.url or "join" not in (printing.only or ["join"]):
        return drafts
    return [
        replace(one, info=structs.replace(one.info, printed_url=card_url(printing.url, one.code)))
        for one in drafts
    ]


def draft_round(
    tables: Tables,
    parties: Sequence[Party],
    choices: WorkshopChoices,
    workshop_id: str,
    number: int,
) -> list[Table]:
    """Make a table for each party, not yet stored, and give each party its code and options."""
    drafts: dict[str, Table] = {}
    now = wallclock.now()
    for party in parties:
        party.house = choices.house_for(party.game)
        info = TableInfo(
            game=party.game.id,
            game_file=party.game.source,
            options=dict(party.house),
            lang=choices.printing.lang,
            created_at=now,
            label=party.label,
            workshop=workshop_id,
            round=number,
            occasion=choices.printing.title,
        )
        table = tables.draft(seated_info(info, party), avoid=drafts)
        party.code, drafts[table.code] = table.code, table
    return list(drafts.values())


def store_workshop(tables: Tables, drafts: Sequence[Table], choices: WorkshopChoices) -> None:
    def also(db: Connection) -> None:
        record = WorkshopRecord(put_away=False).choosing(choices)
        write_record(db, drafts[0].info.workshop or "", record)
        remember_printer(db, choices.printing)

    tables.add(drafts, also)
