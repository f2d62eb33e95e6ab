"""Seating changes on the day. Tables stay within their game's limits, and nobody moves needlessly.

These functions change the parties in place, so discard the parties after an error.
"""

from collections.abc import Sequence
from typing import NamedTuple

from wprint.errors import WprintError
from wprint.i18n import _
from wprint.workshop.party import Member, Party
from wprint.workshop.roster.rows import MOST_PEOPLE, too_many_people


class MemberRef(NamedTuple):
    party: Party
    place: int


def arrive(parties: Sequence[Party], member: Member, party: Party | None = None) -> None:
    """Add a latecomer to `party` or the emptiest table: in a free seat, or else as a scribe."""
    if sum(len(each.members) for each in parties) >= MOST_PEOPLE:
        raise too_many_people()
    _join(party or _emptiest(parties), member)


def leave(parties: Sequence[Party], ref: MemberRef) -> Member:
    """Remove and return a member.

    The table's own scribe takes the seat, or another table's if too few would be left to play.
    """
    _check_free_to_go(ref)
    party, place = ref
    member = party.members[place]
    lender = party if party.scribes else max(parties, key=lambda each: len(each.scribes))
    if place >= party.places:
        del party.members[place]
    elif not party.scribes and party.places > party.fewest_places:
        del party.members[place]
        party.places -= 1
    elif lender.scribes:
        party.members[place] = lender.members.pop(lender.places)
    else:
        raise WprintError(
            _(
                "Without {name}, {table} has too few to play, and no scribe can step in. "
                "Bring someone over first, swap two people, or close the table.",
                name=member.name,
                table=party.label,
            )
        )
    return member


def come_back(parties: Sequence[Party], member: Member, ref: MemberRef, stand_in: str) -> None:
    """Undo `leave`, if the table has not begun. `stand_in` is the id of who took their place."""
    party, place = ref
    arrive(parties, member, party)
    if not party.begun and place < party.places:
        party.members.remove(member)
        if party.members[place:] and party.members[place].id == stand_in:
            party.members.append(party.members.pop(place))
        party.members.insert(place, member)


def move(parties: Sequence[Party], ref: MemberRef, party: Party) -> None:
    """Move someone to another table, or a scribe to a free seat at their own."""
    if party is not ref.party or (ref.place >= party.places and party.has_room):
        _join(party, leave(parties, ref))


def swap(one: MemberRef, other: MemberRef) -> None:
    """Swap two people. Swapping within one table is how its keeper is changed."""
    _check_free_to_go(one)
    _check_free_to_go(other)
    here, there = one.party.members, other.party.members
    here[one.place], there[other.place] = there[other.place], here[one.place]


def close(parties: Sequence[Party], party: Party) -> None:
    """Close a table: move its people to the other tables, and leave it with no members."""
    _check_free_to_go(MemberRef(party, 0))
    others = [each for each in parties if each is not party]
    if not others:
        raise WprintError(_("This is the only table. Delete the workshop instead."))
    for member in party.members:
        _join(_emptiest(others), member)
    party.members, party.places = [], 0


def _join(party: Party, member: Member) -> None:
    if party.has_room:
        party.members.insert(party.places, member)
        party.places += 1
    else:
        party.members.append(member)


def _emptiest(parties: Sequence[Party]) -> Party:
    return min(parties, key=lambda party: (not party.has_room, len(party.members), party.begun))


def _check_free_to_go(ref: MemberRef) -> None:
    if ref.party.begun and ref.place < ref.party.places:
        raise WprintError(
            _(
                "{table} has begun, so only its scribes can change. "
                "Its keeper can give a seat to someone else by renaming it.",
                table=ref.party.label,
            )
        )
