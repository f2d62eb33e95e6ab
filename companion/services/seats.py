"""Who holds which role: taking and freeing seats, and invitations to a seat or to keep."""

from dataclasses import replace

from msgspec import structs

from companion.model.errors import Problem
from companion.model.table import Grants, Table
from companion.services.tables import Tables
from companion.store import invitations
from wprint.games.refusal import Malformed
from wprint.games.viewer import SPECTATOR, Actor, Viewer
from wprint.i18n import _


def take_seat(tables: Tables, code: str, seat: int, asker: bytes | None, holder: bytes) -> Table:
    with tables.changing(code) as table:
        check_seat(table, seat)
        if seat in table.viewer(holder).seats:
            return table
        if seat in table.taken:
            message = _(
                "{name}’s seat is taken. If it is yours, ask the keeper for its QR code.",
                name=table.names[seat],
            )
            raise Problem(409, "seat_taken", message)
        if table.locked and not table.viewer(asker).keeper:
            message = _("The game has begun, so the seats are locked. Ask the keeper for yours.")
            raise Problem(403, "seats_locked", message)
        return tables.commit(table, replace(table, grants=_given(table.grants, seat, holder)))


def free_seat(tables: Tables, code: str, seat: int) -> Table:
    with tables.changing(code) as table:
        check_seat(table, seat)
        return tables.commit(
            table,
            replace(table, grants=_withdrawn(table.grants, seat)),
            also=lambda db: invitations.cancel(db, code, seat),
        )


def rename(tables: Tables, code: str, seat: int, name: str) -> Table:
    with tables.changing(code) as table:
        check_seat(table, seat)
        names = table.info.players
        ids = table.info.person_ids if table.info.workshop else ()
        return tables.amend(code, players=(*names[:seat], name, *names[seat + 1 :]), ids=ids)


def lock(tables: Tables, code: str, locked: bool) -> Table:
    """Seats that are unlocked before the game still lock at its first move."""
    with tables.changing(code) as table:
        return tables.amend(code, locked=locked if locked or table.started else None)


def hand_over(tables: Tables, code: str, role: Actor, holder: bytes) -> Table:
    """Give a role to this token and take it from any other. Invitations to it lapse."""
    with tables.changing(code) as table:
        return tables.commit(
            table,
            replace(table, grants=_given(table.grants, role, holder)),
            also=lambda db: invitations.cancel(db, code, role),
        )


def invitation_path(tables: Tables, table: Table, role: Actor) -> str:
    """An address on this site that gives the role, once, to whoever opens it."""
    if isinstance(role, int):
        check_seat(table, role)
    return f"/t/{table.code}/join?key={invitations.create(tables.database, table.code, role)}"


def accept(tables: Tables, code: str, key: str, holder: bytes) -> Table | None:
    """Use an invitation. None if its key is wrong, used or too old."""
    with tables.changing(code) as table:
        role = invitations.role_for(tables.database, code, key)
        if role is None:
            return None
        info, is_new = table.info, table.place_of(holder) is None
        if role == "keeper" and info.workshop and is_new and not info.first_seat:
            # This is the keeper's own phone, and at this game a keeper has a seat.
            hand_over(tables, code, table.keeper_place, holder)
        return hand_over(tables, code, role, holder)


def claim_place(tables: Tables, code: str, place: int, holder: bytes) -> Table:
    """At a workshop's table, this phone is that person's: it gets their seat and their role."""
    with tables.changing(code) as table:
        info = table.info
        if not (info.workshop and 0 <= place < len(info.people)):
            raise Malformed("unknown_seat")
        keeps = place == table.keeper_place and not table.has_keeper and not table.locked
        if 0 <= place - info.first_seat < len(info.players):
            table = take_seat(tables, code, place - info.first_seat, holder, holder)
        elif table.phones[place] in (b"", holder):
            table = tables.amend(code, phones={**info.phones, info.person_ids[place]: holder})
        else:
            message = _("{name} is on another phone. Ask the leader.", name=info.people[place])
            raise Problem(409, "seat_taken", message)
        return hand_over(tables, code, "keeper", holder) if keeps else table


def disown(tables: Tables, code: str, holder: bytes) -> Table:
    """This phone is nobody's at this table any more."""
    with tables.changing(code) as table:
        phones = {person: phone for person, phone in table.info.phones.items() if phone != holder}
        grants = {token: who for token, who in table.grants.items() if token != holder}
        info = structs.replace(table.info, phones=phones)
        return tables.commit(table, replace(table, info=info, grants=grants))


def free_all(tables: Tables, code: str) -> Table:
    """Forget every phone, and unlock the seats of a game that is under way."""
    with tables.changing(code) as table:
        info = structs.replace(table.info, phones={}, locked=False if table.started else None)
        return tables.commit(table, replace(table, info=info, grants={}))


def check_seat(table: Table, seat: int) -> None:
    if not 0 <= seat < len(table.info.players):
        raise Malformed("unknown_seat")


def _given(grants: Grants, role: Actor, holder: bytes) -> Grants:
    rest = _withdrawn(grants, role)
    held = rest.get(holder, SPECTATOR)
    more = Viewer(held.keeper, held.seats | {role}) if isinstance(role, int) else None
    return {**rest, holder: more or Viewer(True, held.seats)}


def _withdrawn(grants: Grants, role: Actor) -> Grants:
    """The grants without this role. A token that is left with none is dropped."""
    left = {
        token_hash: Viewer(viewer.keeper and role != "keeper", viewer.seats - {role})
        for token_hash, viewer in grants.items()
    }
    return {token_hash: viewer for token_hash, viewer in left.items() if viewer.takes_part}
