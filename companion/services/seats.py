"""Who holds which role: taking and freeing seats, and invitations to a seat or to keep."""

from dataclasses import replace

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
        return tables.amend(code, players=(*names[:seat], name, *names[seat + 1 :]))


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
    with tables.changing(code):
        role = invitations.role_for(tables.database, code, key)
        return None if role is None else hand_over(tables, code, role, holder)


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
