"""A stored table as a party of people, and back. A person's phone, seat and role go together."""

from msgspec import structs

from companion.model import tokens
from companion.model.table import Grants, Table, TableInfo
from wprint.games.viewer import SPECTATOR, Viewer
from wprint.workshop.party import Member, Party


def party_of(table: Table) -> Party:
    info = table.info
    return Party(
        table.listing,
        info.label,
        [*map(Member, info.people, table.phones, info.person_ids)],
        len(info.people) - len(info.scribes),
        table.code,
        table.started,
        info.options,
        info.rules_version,
        table.keeper_place,
    )


def seated_info(info: TableInfo, party: Party) -> TableInfo:
    """The info with this party's people. Those who are new get an id."""
    ids = tuple(member.id or tokens.new_id() for member in party.members)
    seats = range(party.first_seat, party.places)
    return structs.replace(
        info,
        keeper=party.keeper,
        players=party.players,
        scribes=party.scribes,
        ids=ids,
        phones={
            ids[place]: member.phone
            for place, member in enumerate(party.members)
            if member.phone and place not in seats
        },
    )


def grants_of(party: Party, keepers_phone: bytes) -> Grants:
    grants: dict[bytes, Viewer] = {}
    for seat, member in enumerate(party.members[party.first_seat : party.places]):
        if member.phone:
            grants[member.phone] = Viewer(seats=grants.get(member.phone, SPECTATOR).seats | {seat})
    if keepers_phone:
        grants[keepers_phone] = Viewer(True, grants.get(keepers_phone, SPECTATOR).seats)
    return grants


def part_shared_phones(before: list[Party], after: list[Party]) -> None:
    """A phone is at one table: where its users stay, or else with the first of them."""
    homes = {member.id: party.code for party in before for member in party.members}
    placed = [(party, place) for party in after for place in range(len(party.members))]
    placed.sort(key=lambda each: homes.get(each[0].members[each[1]].id) != each[0].code)
    at: dict[bytes, Party] = {}
    for party, place in placed:
        member = party.members[place]
        has_moved = homes.get(member.id) != party.code
        if at.setdefault(member.phone, party) is not party and has_moved:
            party.members[place] = Member(member.name, id=member.id)
