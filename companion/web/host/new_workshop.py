"""A new workshop. The page sends the same form twice: to see the seating, then to make the pack."""

import random

from flask import Blueprint, Response, render_template, request

from companion.model import limits
from companion.model.errors import Problem
from companion.services.workshops.create import draft_workshop, last_printing, store_workshop
from companion.web.context import json_reply, services
from companion.web.host.printing import chosen_printing, jobs, started
from wprint.errors import WprintError
from wprint.i18n import _
from wprint.workshop.party import Party, form_parties
from wprint.workshop.printable import unprintable_remarks
from wprint.workshop.roster.reader import AmbiguousNameColumn, Roster, read_roster

blueprint = Blueprint("new_workshop", __name__, url_prefix="/workshops")


@blueprint.before_request
def allow_a_long_paste() -> None:
    request.max_form_memory_size = limits.UPLOAD_BYTES


@blueprint.get("/new")
def new() -> str:
    printing = last_printing(services().database)
    return render_template("host/new.html", games=services().library.games(), printing=printing)


@blueprint.post("/preview")
def preview() -> Response:
    """Show the seating. A bad list gets 200 too, since the page asks while it is being typed."""
    roster = None
    try:
        roster = _roster()
        parties = _parties(roster, chosen_printing().lang)
    except AmbiguousNameColumn as doubt:
        return json_reply({"html": render_template("host/columns.html", doubt=doubt)})
    except WprintError as problem:
        html = render_template("host/unseated.html", problem=str(problem), roster=roster)
        return json_reply({"html": html})
    names = [person.name for person in roster.people]
    remarks = [
        *roster.remarks,
        *services().workers.run("short", unprintable_remarks, names, services().fonts),
    ]
    html = render_template("host/preview.html", roster=roster, remarks=remarks, parties=parties)
    return json_reply({"html": html, "people": len(roster.people)})


@blueprint.post("")
def create() -> Response:
    tables, printing = services().tables, chosen_printing()
    parties = _parties(_roster(), printing.lang)
    drafts = draft_workshop(tables, parties, printing)
    job = jobs().start(
        parties,
        printing,
        then=lambda: store_workshop(tables, drafts, printing),
        next_page=f"/host/workshops/{drafts[0].info.workshop}",
    )
    return started(job)


def _roster() -> Roster:
    file = request.files.get("file")
    data = file.read() if file else request.form.get("text", "").encode(errors="replace")
    return services().workers.run(
        "short", read_roster, data, name_column=request.form.get("name_column")
    )


def _parties(roster: Roster, lang: str) -> list[Party]:
    """The same `shuffle` gives the same seating, so the pack holds what was shown."""
    form = request.form
    size, seed = form.get("table_size", type=int), form.get("shuffle")
    if size is None and form.get("table_size"):
        raise Problem(400, "bad_table_size", _("Give the table size as a whole number."))
    game = services().library.find(form.get("game", ""))
    chance = random.Random(seed) if seed else None
    return form_parties(roster, game, lang, table_size=size, shuffle=chance)
