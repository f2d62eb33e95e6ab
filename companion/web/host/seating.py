"""A workshop's own page, and the changes that its leader makes on the day."""

from collections.abc import Sequence

from flask import Blueprint, Response, request
from msgspec import Struct

from companion.model import tokens
from companion.model.errors import Problem, no_such_table
from companion.render.host.layouts import WORKSHOP
from companion.services import seats
from companion.services.hub import ROOM
from companion.services.workshops.lookup import choices_of, find_workshop, opened
from companion.services.workshops.record import amend_record
from companion.services.workshops.reseat import Seating, reseating
from companion.web.context import json_as, json_reply, services
from companion.web.host.live import live_page, live_stream
from wprint.games.limits import Index, Name
from wprint.games.refusal import Malformed
from wprint.i18n import _
from wprint.workshop import changes
from wprint.workshop.changes import MemberRef
from wprint.workshop.party import Member, Party

blueprint = Blueprint("seating", __name__, url_prefix="/workshops/<workshop_id>")


class PersonBody(Struct, forbid_unknown_fields=True):
    """Names a person by place and name, so that a change of seating meanwhile is noticed."""

    code: str
    place: Index
    name: str


class WorkshopBody(Struct, forbid_unknown_fields=True):
    put_away: bool


class ArrivalBody(Struct, forbid_unknown_fields=True):
    name: Name
    table: str | None = None


class MoveBody(Struct, forbid_unknown_fields=True):
    table: str | None = None
    swap: PersonBody | None = None


@blueprint.get("")
def page(workshop_id: str) -> str:
    workshop = find_workshop(services().tables, workshop_id)
    return live_page(
        "host/workshop.html",
        WORKSHOP,
        workshop_id,
        workshop=workshop,
        choices=choices_of(services().database, workshop.info),
    )


@blueprint.get("/stream")
def stream(workshop_id: str) -> Response:
    return live_stream(WORKSHOP, find_workshop(services().tables, workshop_id).id)


@blueprint.patch("")
def put_away(workshop_id: str) -> Response:
    parts, sent = services(), json_as(WorkshopBody)
    amend_record(
        parts.database, find_workshop(parts.tables, workshop_id).id, put_away=sent.put_away
    )
    if sent.put_away:
        parts.room.drop_plan(workshop_id)
    parts.hub.wake(ROOM)
    return json_reply(sent)


@blueprint.delete("")
def delete(workshop_id: str) -> Response:
    codes = find_workshop(services().tables, workshop_id).codes
    services().tables.delete(*codes)
    services().room.drop_plan(workshop_id)
    return json_reply({"deleted": codes})


@blueprint.delete("/phones")
def forget_phones(workshop_id: str) -> Response:
    """Browsers forget who they are when the laptop's address changes, as it may between days."""
    tables = services().tables
    current = opened(tables, find_workshop(tables, workshop_id).current)
    return json_reply({"codes": [seats.free_all(tables, table.code).code for table in current]})


@blueprint.post("/people")
def arrive(workshop_id: str) -> Response:
    sent = json_as(ArrivalBody)
    with reseating(services().tables, workshop_id) as seating:
        party = _party(seating.parties, sent.table) if sent.table else None
        changes.arrive(seating.parties, Member(sent.name, id=tokens.new_id()), party)
    return _told(seating)


@blueprint.delete("/people/<code>/<int:place>")
def leave(workshop_id: str, code: str, place: int) -> Response:
    person = PersonBody(code, place, request.args.get("name", ""))
    with reseating(services().tables, workshop_id) as seating:
        seating.mark_absent(_member(seating.parties, person))
    return _told(seating)


@blueprint.delete("/absences")
def come_back(workshop_id: str) -> Response:
    with reseating(services().tables, workshop_id) as seating:
        seating.bring_back(request.args.get("id", ""))
    return _told(seating)


@blueprint.patch("/people/<code>/<int:place>")
def move(workshop_id: str, code: str, place: int) -> Response:
    person, sent = PersonBody(code, place, request.args.get("name", "")), json_as(MoveBody)
    with reseating(services().tables, workshop_id) as seating:
        parties = seating.parties
        if sent.swap:
            changes.swap(_member(parties, person), _member(parties, sent.swap))
        elif sent.table:
            changes.move(parties, _member(parties, person), _party(parties, sent.table))
        else:
            raise Malformed("missing_field", field="table")
    return _told(seating)


@blueprint.delete("/tables/<code>")
def close(workshop_id: str, code: str) -> Response:
    with reseating(services().tables, workshop_id) as seating:
        changes.close(seating.parties, _party(seating.parties, code))
    return _told(seating)


def _told(seating: Seating) -> Response:
    services().hub.wake(ROOM)
    return json_reply({"told": "\n".join(seating.told) or _("Everyone stays at their table.")})


def _party(parties: Sequence[Party], code: str) -> Party:
    for party in parties:
        if party.code == code.upper():
            return party
    raise no_such_table(code)


def _member(parties: Sequence[Party], person: PersonBody) -> MemberRef:
    party = _party(parties, person.code)
    if person.place >= len(party.members) or party.members[person.place].name != person.name:
        raise Problem(
            409, "moved_on", _("The seating has changed meanwhile. Look, then try again.")
        )
    return MemberRef(party, person.place)
