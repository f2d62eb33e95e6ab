"""A workshop's own page, and the changes that its leader makes on the day."""

from collections.abc import Callable, Sequence

from flask import Blueprint, Response, request
from msgspec import Struct

from companion.model.errors import Problem, no_such_table
from companion.render.host.layouts import WORKSHOP
from companion.services.workshops.create import last_printing
from companion.services.workshops.lookup import find_workshop
from companion.services.workshops.reseat import reseat
from companion.web.context import json_as, json_reply, services
from companion.web.host.live import live_page, live_stream
from companion.web.host.printing import current_tables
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


class ArrivalBody(Struct, forbid_unknown_fields=True):
    name: Name
    table: str | None = None


class MoveBody(Struct, forbid_unknown_fields=True):
    table: str | None = None
    swap: PersonBody | None = None


@blueprint.get("")
def page(workshop_id: str) -> str:
    workshop = find_workshop(services().tables, workshop_id)
    printing = last_printing(services().database)
    return live_page(
        "host/workshop.html", WORKSHOP, workshop_id, workshop=workshop, printing=printing
    )


@blueprint.get("/stream")
def stream(workshop_id: str) -> Response:
    return live_stream(WORKSHOP, find_workshop(services().tables, workshop_id).id)


@blueprint.delete("")
def delete(workshop_id: str) -> Response:
    codes = find_workshop(services().tables, workshop_id).codes
    services().tables.delete(*codes)
    return json_reply({"deleted": codes})


@blueprint.post("/people")
def arrive(workshop_id: str) -> Response:
    sent = json_as(ArrivalBody)

    def change(parties: list[Party]) -> None:
        party = _party(parties, sent.table) if sent.table else None
        changes.arrive(parties, Member(sent.name), party)

    return _reseated(workshop_id, change)


@blueprint.delete("/people/<code>/<int:place>")
def leave(workshop_id: str, code: str, place: int) -> Response:
    person = PersonBody(code, place, request.args.get("name", ""))
    gone = _("{name} is off the list.", name=person.name)
    return _reseated(
        workshop_id, lambda parties: changes.leave(parties, _member(parties, person)), gone
    )


@blueprint.patch("/people/<code>/<int:place>")
def move(workshop_id: str, code: str, place: int) -> Response:
    person, sent = PersonBody(code, place, request.args.get("name", "")), json_as(MoveBody)

    def change(parties: list[Party]) -> None:
        if sent.swap:
            changes.swap(_member(parties, person), _member(parties, sent.swap))
        elif sent.table:
            changes.move(parties, _member(parties, person), _party(parties, sent.table))
        else:
            raise Malformed("missing_field", field="table")

    return _reseated(workshop_id, change)


@blueprint.delete("/tables/<code>")
def close(workshop_id: str, code: str) -> Response:
    return _reseated(workshop_id, lambda parties: changes.close(parties, _party(parties, code)))


def _reseated(workshop_id: str, change: Callable[[list[Party]], object], *first: str) -> Response:
    told = [*first, *reseat(services().tables, current_tables(workshop_id), change)]
    return json_reply({"told": "\n".join(told) or _("Everyone stays at their table.")})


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
