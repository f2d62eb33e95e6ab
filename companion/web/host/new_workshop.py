"""A new workshop. The page sends the same form twice: to see the seating, then to make the pack."""

import random
from collections.abc import Sequence

from flask import Blueprint, Response, render_template, request
from msgspec import DecodeError, Struct
from msgspec.json import decode

from companion.model import limits
from companion.model.errors import Problem
from companion.services.workshops.create import draft_workshop, last_printing, store_workshop
from companion.web.context import json_reply, services
from companion.web.host.printing import chosen_printing, jobs, started
from wprint.decoding import ENCODINGS, UnclearEncoding
from wprint.errors import WprintError
from wprint.i18n import _
from wprint.workshop.party import Party, form_parties
from wprint.workshop.printable import unprintable_remarks
from wprint.workshop.roster.columns import AmbiguousNameColumn
from wprint.workshop.roster.reader import Reading, Roster, read_list

blueprint = Blueprint("new_workshop", __name__, url_prefix="/workshops")


class _Correction(Struct):
    name: str
    seated: bool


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
    reading = None
    try:
        reading = _reading()
        roster = reading.roster()
        parties = _parties(roster, chosen_printing().lang)
    except AmbiguousNameColumn as doubt:
        return json_reply({"html": render_template("host/columns.html", doubt=doubt)})
    except UnclearEncoding as doubt:
        html = render_template("host/encodings.html", doubt=doubt, scripts=ENCODINGS)
        return json_reply({"html": html})
    except WprintError as problem:
        remarks = [str(problem), *(reading.remarks() if reading else ())]
        return json_reply({"html": _preview_html(reading, remarks)})
    names = [person.name for person in roster.people]
    remarks = [
        *roster.remarks,
        *services().workers.run("short", unprintable_remarks, names, services().fonts),
    ]
    return json_reply({"html": _preview_html(reading, remarks, parties), "people": len(names)})


@blueprint.post("")
def create() -> Response:
    tables, printing = services().tables, chosen_printing()
    parties = _parties(_reading().roster(), printing.lang)
    drafts = draft_workshop(tables, parties, printing)
    job = jobs().start(
        parties,
        printing,
        then=lambda: store_workshop(tables, drafts, printing),
        next_page=f"/host/workshops/{drafts[0].info.workshop}",
    )
    return started(job)


def _preview_html(
    reading: Reading | None, remarks: list[str], parties: Sequence[Party] = ()
) -> str:
    return render_template(
        "host/preview.html", reading=reading, remarks=remarks, parties=parties, scripts=ENCODINGS
    )


def _reading() -> Reading:
    """The form's list, with the leader's corrections."""
    form, file = request.form, request.files.get("file")
    data = file.read() if file else form.get("text", "").encode(errors="replace")
    encoding = form.get("encoding", "") if file else ""
    title = services().library.find(form.get("game", "")).keeper_title or ""
    try:
        corrections = decode(form.get("corrections") or "{}", type=dict[str, _Correction])
    except (DecodeError, RecursionError):
        message = _("The corrections could not be read. Choose the list again.")
        raise Problem(400, "bad_corrections", message) from None
    reading = services().workers.run(
        "short", read_list, data, form.get("name_column", ""), encoding, title
    )
    for key, correction in corrections.items():
        reading.correct(key, correction.name, correction.seated)
    return reading


def _parties(roster: Roster, lang: str) -> list[Party]:
    """The same `shuffle` gives the same seating, so the pack holds what was shown."""
    form = request.form
    size, seed = form.get("table_size", type=int), form.get("shuffle")
    if size is None and form.get("table_size"):
        raise Problem(400, "bad_table_size", _("Give the table size as a whole number."))
    game = services().library.find(form.get("game", ""))
    chance = random.Random(seed) if seed else None
    return form_parties(roster, game, lang, table_size=size, shuffle=chance)
