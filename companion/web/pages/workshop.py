"""A phone in a workshop: saying whose it is, and following that person from table to table."""

from flask import Blueprint, Response, redirect
from flask.typing import ResponseReturnValue

from companion.model import tokens
from companion.model.errors import Problem, moved_on
from companion.model.table import Table
from companion.services import seats
from companion.services.setup import latest_game
from companion.services.workshops.lookup import (
    find_workshop,
    opened,
    table_of_phone,
    workshop_that_closed,
)
from companion.services.workshops.reseat import reseating
from companion.store import rows
from companion.web import access
from companion.web.context import json_reply, services
from wprint.i18n import _
from wprint.workshop import changes

blueprint = Blueprint("workshop", __name__, url_prefix="/t/<code>")


@blueprint.post("/people/<int:place>")
def claim(code: str, place: int) -> Response:
    seats.claim_place(services().tables, access.visit(code).table.code, place, access.device())
    return json_reply({"place": place})


@blueprint.get("/me")
def own_table(code: str) -> ResponseReturnValue:
    """Lead to the table of this phone's owner, or else to the game that is now at this one."""
    if way := way_from_closed_table(code):
        return way
    visit = access.visit(code)
    old = visit.table.info
    own = old.workshop and table_of_phone(services().tables, old.workshop, visit.token_hash)
    if own and (own.info.label, own.info.round) != (old.label, old.round):
        return redirect(f"/t/{own.code}?moved", 303)
    return redirect(f"/t/{latest_game(services().tables, visit.table).code}", 303)


@blueprint.delete("/me")
def disown(code: str) -> Response:
    visit = _person(code)
    return json_reply(
        {"code": seats.disown(services().tables, visit.table.code, visit.token_hash).code}
    )


@blueprint.post("/me/seat")
def join_the_game(code: str) -> Response:
    """A scribe takes a free seat at their own table."""
    visit = _person(code)
    with reseating(services().tables, visit.table.info.workshop or "") as seating:
        party = next((each for each in seating.parties if each.code == visit.table.code), None)
        phones = [member.phone for member in party.members] if party else []
        if not (party and party.has_room and visit.token_hash in phones):
            raise moved_on()
        changes.move(
            seating.parties, changes.MemberRef(party, phones.index(visit.token_hash)), party
        )
    return json_reply({"code": visit.table.code})


def game_now_at(table: Table) -> Table:
    """A workshop's printed card leads to it. Any other table's old game stays where it was."""
    return latest_game(services().tables, table) if table.info.workshop else table


def other_table_of(visit: access.Visit) -> Table | None:
    """Where this phone's owner sits, if that is elsewhere in the same workshop."""
    table, phone = visit.table, visit.token_hash
    is_here = table.place_of(phone) is not None and not table.info.is_left
    if is_here or not (table.info.workshop and phone):
        return None
    return table_of_phone(services().tables, table.info.workshop, phone)


def way_from_closed_table(typed_code: str) -> ResponseReturnValue | None:
    """None unless a workshop closed the table with this code."""
    parts, code = services(), tokens.as_code(typed_code)
    if not tokens.is_code(code) or rows.revision(parts.database, code) is not None:
        return None
    if not (workshop_id := workshop_that_closed(parts.database, code)):
        return None
    if own := table_of_phone(parts.tables, workshop_id, access.device()):
        return redirect(f"/t/{own.code}?moved", 303)
    access.refuse_if_throttled()
    workshop = find_workshop(parts.tables, workshop_id)
    for table in opened(parts.tables, workshop.current):
        if table.info.label == workshop.record.closed[code]:  # a later round has opened it again
            return redirect(f"/t/{table.code}", 303)
    raise Problem(
        404, "no_such_table", _("That table was closed. Ask the leader where you sit now.")
    )


def _person(code: str) -> access.Visit:
    visit = access.visit(code)
    if visit.table.place_of(visit.token_hash) is None:
        raise Problem(401, "no_token", _("You are only watching. Take a seat to play."))
    return visit
