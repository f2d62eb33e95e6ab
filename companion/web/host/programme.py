"""A workshop's programme: its timed plan, its rounds and their standings."""

from flask import Blueprint, Response, request
from msgspec import Struct

from companion.services.hub import ROOM
from companion.services.workshops import progress, rounds
from companion.services.workshops.lookup import choices_of, find_workshop, opened
from companion.web.context import json_as, json_reply, services
from wprint.games.limits import Index
from wprint.i18n import speaking
from wprint.workshop.timed_plan import PERIODS_WITHIN, our_plan, parse_plan, plan_text, read_plan

blueprint = Blueprint("programme", __name__)


class PlanBody(Struct, forbid_unknown_fields=True):
    text: str = ""
    was: str | None = None


class StepBody(Struct, forbid_unknown_fields=True):
    step: Index


class RoundBody(Struct, forbid_unknown_fields=True):
    game: str | None = None
    after: int | None = None  # the round that the sender saw, so that two taps start one


@blueprint.post("/plans")
def read_plan_file() -> Response:
    """The steps of a file, as text for the page's field. Nothing is stored."""
    file = request.files.get("file")
    steps = read_plan(file.read() if file else b"", (file and file.filename) or "")
    return json_reply({"text": plan_text(steps)})


@blueprint.put("/workshops/<workshop_id>/plan")
def set_plan(workshop_id: str) -> Response:
    parts, sent = services(), json_as(PlanBody)
    info = find_workshop(parts.tables, workshop_id).info
    with speaking(choices_of(parts.database, info).printing.lang):
        ours = sent.text in PERIODS_WITHIN and our_plan(info.listing.family, sent.text)
    steps = ours or parse_plan(sent.text)
    progress.set_plan(parts.database, workshop_id, steps, sent.was)
    parts.hub.wake(ROOM)
    return json_reply({"steps": [step._asdict() for step in steps]})


@blueprint.put("/workshops/<workshop_id>/step")
def start_step(workshop_id: str) -> Response:
    parts, sent = services(), json_as(StepBody)
    progress.start_step(
        parts.database, parts.room, find_workshop(parts.tables, workshop_id).id, sent.step
    )
    return json_reply(sent)


@blueprint.post("/workshops/<workshop_id>/rounds")
def next_round(workshop_id: str) -> Response:
    parts = services()
    sent = json_as(RoundBody) if request.get_data().strip() else RoundBody()
    game = parts.library.find(sent.game) if sent.game else None
    parties = rounds.start_round(parts.tables, workshop_id, game, sent.after)
    parts.room.change(projected=None)  # the overview shows who goes where
    return json_reply({"tables": [party.as_json() for party in parties]}, 201)


@blueprint.get("/workshops/<workshop_id>/standings.json")
def standings(workshop_id: str) -> Response:
    tables = services().tables
    workshop = find_workshop(tables, workshop_id)
    return json_reply({"people": rounds.standings(workshop, opened(tables, workshop.codes))})
