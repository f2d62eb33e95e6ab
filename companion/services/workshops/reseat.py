"""Applies a change of seating to stored tables, all at once, and takes each phone along."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace

import msgspec

from companion.model.table import Grants, Table
from companion.services.setup import with_fresh_log
from companion.services.tables import Tables
from companion.store import invitations, rows
from companion.store.database import Connection
from wprint.games.viewer import SPECTATOR, Viewer
from wprint.i18n import _
from wprint.workshop.party import Member, Party


def party_of(table: Table) -> Party:
    info = table.info
    phones = {seat: token for token, who in table.grants.items() for seat in who.seats}
    placed = [(name, phones.get(seat, b"")) for seat, name in enumerate(info.players)]
    if table.listing.keeper_title:
        keeper = _keepers_phone(table)
        placed.insert(0, (info.keeper, b"" if keeper in phones.values() else keeper))
    everyone = [*placed, *((name, b"") for name in info.scribes)]
    members = [Member(*each, origin=(table.code, place)) for place, each in enumerate(everyone)]
    return Party(
        table.listing,
        info.label,
        members,
        len(placed),
        table.code,
        table.started,
        info.options,
        info.rules_version,
    )


def reseat(
    tables: Tables, before: Sequence[Table], change: Callable[[list[Party]], object]
) -> list[str]:
    """Returns what the leader must tell people: a sentence for each whose part has changed."""
    old, parties = [*map(party_of, before)], [*map(party_of, before)]
    change(parties)
    _leave_shared_phones_behind(old, parties)
    changed = [
        (t, party) for t, was, party in zip(before, old, parties, strict=True) if party != was
    ]
    with ExitStack() as locks:
        for code in sorted(table.code for table, _party in changed):
            locks.enter_context(tables.changing(code))
        _commit(tables, changed)
    was = dict(_parts(old))
    return [_told(member, *part) for member, part in _parts(parties) if was.get(member) != part]


def _leave_shared_phones_behind(old: Sequence[Party], parties: Sequence[Party]) -> None:
    """A shared phone stays at its table. Whoever moves away gets a free seat instead."""
    users = Counter((party.code, member.phone) for party in old for member in party.members)
    for party in parties:
        for place, member in enumerate(party.members):
            came_from = member.origin[0] if member.origin else party.code
            if came_from != party.code and users[came_from, member.phone] > 1:
                party.members[place] = replace(member, phone=b"")


def _commit(tables: Tables, changed: Sequence[tuple[Table, Party]]) -> None:
    """In one transaction, which fails if any of the tables has moved on meanwhile."""
    kept = [(table, _reseated(table, party)) for table, party in changed if party.members]
    closed = [table for table, party in changed if not party.members]

    def also(db: Connection) -> None:
        for old, new in (*kept[1:], *zip(closed, closed, strict=True)):
            rows.update(db, old, replace(new, revision=old.revision + 1), None)
        for old, new in kept:
            if (old.info.keeper, old.info.players) != (new.info.keeper, new.info.players):
                invitations.cancel_all(db, old.code)

    if kept:
        tables.commit(*kept[0], also=also)
    for old, _new in kept[1:]:
        tables.get(old.code)  # reads it again, and wakes its phones
    for table in closed:
        tables.delete(table.code)


def _reseated(table: Table, party: Party) -> Table:
    info = msgspec.structs.replace(table.info, scribes=party.scribes)
    if party.begun:
        return replace(table, info=info)
    info = msgspec.structs.replace(info, keeper=party.keeper, players=party.players)
    origins = (member.origin for member in party.members[party.first_seat : party.places])
    seats = {
        origin[1] - party.first_seat: seat
        for seat, origin in enumerate(origins)
        if origin and origin[0] == table.code
    }
    return replace(with_fresh_log(table, info, seats), grants=_grants(table, party))


def _grants(table: Table, party: Party) -> Grants:
    grants: dict[bytes, Viewer] = {}
    for seat, member in enumerate(party.members[party.first_seat : party.places]):
        if member.phone:
            grants[member.phone] = Viewer(seats=grants.get(member.phone, SPECTATOR).seats | {seat})
    keeper, was, now = _keepers_phone(table), party_of(table).members[0], party.members[0]
    gone = bool(table.viewer(keeper).seats) and keeper not in grants
    if gone or (now != was and keeper in (b"", was.phone)):
        keeper = now.phone
    if keeper:
        grants[keeper] = Viewer(True, grants.get(keeper, SPECTATOR).seats)
    return grants


def _keepers_phone(table: Table) -> bytes:
    return next((token for token, who in table.grants.items() if who.keeper), b"")


def _parts(parties: Sequence[Party]) -> Iterator[tuple[Member, tuple[str, bool, bool]]]:
    for party in parties:
        for place, member in enumerate(party.members):
            yield member, (party.label, place == 0, place < party.places)


def _told(member: Member, table: str, keeps: bool, has_place: bool) -> str:
    if keeps:
        return _("{table}: {name} is now the keeper.", name=member.name, table=table)
    if has_place:
        return _("{table}: {name} now plays here.", name=member.name, table=table)
    return _("{table}: {name} is now a scribe here.", name=member.name, table=table)
