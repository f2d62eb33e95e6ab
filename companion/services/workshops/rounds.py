"""A workshop's next round, and the standings of its Rule Games."""

from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace

from msgspec import structs

from companion.model import wallclock
from companion.model.errors import Problem
from companion.model.table import Table
from companion.services.tables import Tables
from companion.services.workshops.create import draft_round
from companion.services.workshops.lookup import Workshop, choices_of, find_workshop, opened
from companion.services.workshops.parties import grants_of, part_shared_phones, party_of
from companion.services.workshops.record import changing
from companion.services.workshops.reseat import commit_all
from companion.store import rows
from companion.store.database import Connection
from wprint.catalogue import Listing
from wprint.games.log import AnyLog
from wprint.games.parsing import parse_move
from wprint.games.refusal import Refusal
from wprint.games.viewer import KEEPER
from wprint.i18n import _, speaking
from wprint.workshop.party import Party
from wprint.workshop.rounds import History, next_round


@dataclass
class Standing:
    name: str
    games: int = 0
    wins: int = 0
    chips: int = 0


def start_round(
    tables: Tables, workshop_id: str, game: Listing | None, after: int | None
) -> list[Party]:
    """End the games as they stand, and seat everyone anew. `after` is the round that must end."""
    with changing(tables.database, workshop_id), ExitStack() as locks:
        workshop = find_workshop(tables, workshop_id)
        if after not in (None, workshop.info.round):
            raise Problem(409, "moved_on", _("That round has begun already."))
        played = [
            locks.enter_context(tables.changing(t.code)) for t in opened(tables, workshop.codes)
        ]
        now = [party_of(table) for table in played if table.code in workshop.current]
        choices = choices_of(tables.database, workshop.info)
        with speaking(choices.printing.lang):
            game, lang = game or workshop.info.listing, choices.printing.lang
            parties = next_round(now, _history(played), game, lang, choices.table_size)
        part_shared_phones(now, parties)
        drafts = draft_round(tables, parties, choices, workshop_id, workshop.info.round + 1)
        cards = {table.info.label: table.info.printed_url for table in played}
        heirs = {table.info.label: table.code for table in drafts}

        def insert(db: Connection) -> None:
            for table, party in zip(drafts, parties, strict=True):
                info = structs.replace(table.info, printed_url=cards.get(party.label))
                phones = (member.phone for member in party.members if member.phone)
                grants = grants_of(party, next(phones, b""))  # the keeper's, or else a stand-in
                rows.insert(db, replace(table, info=info, grants=grants))

        latest = {table.info.label: table for table in played}.values()
        commit_all(
            tables, [(old, _ended(old, heirs.get(old.info.label))) for old in latest], insert
        )
    return parties


def standings(workshop: Workshop, played: Sequence[Table]) -> list[Standing]:
    """Everyone, by wins, then chips. A game that is not over counts as it stands."""
    people = {gone.id: Standing(gone.name) for gone in workshop.record.absent}
    for table in played:
        info = table.info
        counts = info.game == "rule" and table.started
        state = _ended_log(table.log).state if counts else None
        for place, (person, name) in enumerate(zip(info.person_ids, info.people, strict=True)):
            seat = place - info.first_seat
            plays = counts and 0 <= seat < len(info.players)
            if plays or table.code in workshop.current:
                people.setdefault(person, Standing(name)).name = name
            if state and plays:
                people[person].games += 1
                people[person].wins += seat in state.winners
                people[person].chips += state.chips[seat]
    return sorted(people.values(), key=lambda one: (-one.wins, -one.chips))


def _history(played: Sequence[Table]) -> History:
    history = History()
    for table in {(table.info.round, table.info.label): table for table in played}.values():
        history.add(party_of(table))
    return history


def _ended(table: Table, heir: str | None) -> Table:
    info = structs.replace(table.info, successor=heir, help_since=None, is_left=True)
    return replace(table, info=info, log=_ended_log(table.log) if table.started else table.log)


def _ended_log(log: AnyLog) -> AnyLog:
    """After the keeper's `end`, if the game has such a move and is not over."""
    with suppress(Refusal):
        end = parse_move({"type": "end"}, log.known_moves)
        return log.apply(log.check(end, KEEPER, wallclock.now(), force=True))
    return log
