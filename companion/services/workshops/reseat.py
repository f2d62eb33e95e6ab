"""Applies a change of seating to stored tables, all at once, and takes each phone along."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace

from msgspec import structs

from companion.model.table import Table
from companion.services.setup import with_fresh_log
from companion.services.tables import Tables
from companion.services.workshops.lookup import find_workshop, opened
from companion.services.workshops.parties import (
    grants_of,
    part_shared_phones,
    party_of,
    seated_info,
)
from companion.services.workshops.record import Absence, changing, write_record
from companion.store import invitations, rows
from companion.store.database import Connection, Work
from wprint.i18n import _
from wprint.workshop import changes
from wprint.workshop.changes import MemberRef
from wprint.workshop.party import Member, Party


@dataclass
class Seating:
    """A workshop's people, to change in place."""

    parties: list[Party]
    absent: list[Absence]
    round: int
    told: list[str] = field(default_factory=list)  # afterwards, what the leader must tell people

    def mark_absent(self, ref: MemberRef) -> None:
        party, place = ref
        scribes = {one.id for each in self.parties for one in each.members[each.places :]}
        member = changes.leave(self.parties, ref)
        heir = next((one.id for one in party.members[place : place + 1] if one.id in scribes), "")
        self.absent.append(
            Absence(member.id, member.name, member.phone, party.label, self.round, place, heir)
        )
        self.told.append(_("{name} is marked as absent.", name=member.name))

    def bring_back(self, person_id: str) -> None:
        """To their old place if it is still there. Someone who is back already stays put."""
        for gone in [one for one in self.absent if one.id == person_id]:
            self.absent.remove(gone)
            member = Member(gone.name, gone.phone, gone.id)
            party = next((each for each in self.parties if each.label == gone.label), None)
            if party and gone.round == self.round:
                ref = MemberRef(party, gone.place)
                changes.come_back(self.parties, member, ref, gone.stand_in)
            else:
                changes.arrive(self.parties, member)


@contextmanager
def reseating(tables: Tables, workshop_id: str) -> Iterator[Seating]:
    """Store what the block does to the seating, unless it raises."""
    with changing(tables.database, workshop_id) as record, ExitStack() as locks:
        workshop = find_workshop(tables, workshop_id)
        before = [
            locks.enter_context(tables.changing(t.code)) for t in opened(tables, workshop.current)
        ]
        old = [*map(party_of, before)]
        seating = Seating([*map(party_of, before)], list(record.absent), workshop.info.round)
        yield seating
        new = seating.parties
        part_shared_phones(old, new)
        for was, party in zip(old, new, strict=True):
            party.keeper_place = _keeper_place(was, party)
        closed = {party.code: party.label for party in new if not party.members}
        kept = [
            (table, _reseated(table, was, party))
            for table, was, party in zip(before, old, new, strict=True)
            if party != was and party.members
        ]
        record = structs.replace(
            record, absent=tuple(seating.absent), closed=record.closed | closed
        )
        commit_all(tables, kept, lambda db: write_record(db, workshop_id, record))
    if closed:
        tables.delete(*closed)
    parts = dict(_parts(old))
    seating.told += [_told(one, *part) for one, part in _parts(new) if parts.get(one) != part]


def commit_all(tables: Tables, pairs: Sequence[tuple[Table, Table]], also: Work) -> None:
    """Inside `changing` for each: store these tables' next revisions in one transaction."""

    def rest(db: Connection) -> None:
        for old, new in pairs[1:]:
            rows.update(db, old, replace(new, revision=old.revision + 1), None)
        for old, new in pairs:
            if (old.info.keeper, old.info.players) != (new.info.keeper, new.info.players):
                invitations.cancel_all(db, old.code)
        also(db)

    if pairs:
        tables.commit(*pairs[0], also=rest)
    else:
        tables.database.write(rest)
    for old, _new in pairs[1:]:
        tables.get(old.code)  # reads it again, and wakes its phones


def _reseated(table: Table, was: Party, party: Party) -> Table:
    info = seated_info(table.info, party)
    if party.begun:
        return replace(table, info=info)
    old, new = (
        [member.id for member in each.members[each.first_seat : each.places]]
        for each in (was, party)
    )
    seats = {seat: new.index(person) for seat, person in enumerate(old) if person in new}
    grants = grants_of(party, _keepers_phone(table, was, party))
    return replace(with_fresh_log(table, info, seats), grants=grants)


def _keeper_place(was: Party, party: Party) -> int:
    """Whoever is put in the keeper's place keeps. Others coming or going take nobody's role."""
    keeper, placed = was.members[was.keeper_place], party.members[: party.places]
    if not party.first_seat and party.places != was.places and keeper in placed:
        return placed.index(keeper)
    return max(0, min(was.keeper_place, party.places - 1))


def _keepers_phone(table: Table, was: Party, party: Party) -> bytes:
    """The keeper's own. A player's phone that stands in for a croupier does so while both stay."""
    keeper, phone = party.members[party.keeper_place], table.keepers_phone
    has_left = phone in table.phones and phone not in (member.phone for member in party.members)
    return phone if keeper == was.members[was.keeper_place] and not has_left else keeper.phone


def _parts(parties: Sequence[Party]) -> Iterator[tuple[Member, tuple[str, bool, bool]]]:
    for party in parties:
        for place, member in enumerate(party.members):
            yield member, (party.label, place == party.keeper_place, place < party.places)


def _told(member: Member, table: str, keeps: bool, has_place: bool) -> str:
    if keeps:
        return _("{table}: {name} is now the keeper.", name=member.name, table=table)
    if has_place:
        return _("{table}: {name} now plays here.", name=member.name, table=table)
    return _("{table}: {name} is now a scribe here.", name=member.name, table=table)
