"""The PDFs of the host's pages: packs, join cards, seating plans and anthologies."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from flask import Blueprint, Response, current_app, request

from companion.documents.booklets import stored_booklet
from companion.documents.packs import PackJobs, seating_plan
from companion.model.errors import Problem
from companion.model.table import Table
from companion.services.workshops.create import last_printing
from companion.services.workshops.lookup import find_workshop
from companion.services.workshops.reseat import party_of
from companion.web.context import download, json_reply, services
from companion.web.host.live import dashboard
from wprint.i18n import _
from wprint.kit.options import KIT_OPTIONS, PrintOptions
from wprint.options import from_form
from wprint.workshop.party import card_url

blueprint = Blueprint("printing", __name__)

PDF = "application/pdf"


@blueprint.post("/workshops/<workshop_id>/pack")
def pack_again(workshop_id: str) -> Response:
    tables = current_tables(workshop_id)
    info = tables[0].info
    return _reprint(tables, replace(chosen_printing(), title=info.occasion, lang=info.lang))


@blueprint.post("/workshops/<workshop_id>/cards")
def all_cards(workshop_id: str) -> Response:
    return _cards(current_tables(workshop_id))


@blueprint.post("/cards")
def stale_cards() -> Response:
    current = dashboard()
    if tables := current.opened(current.stale_cards):
        return _cards(tables)
    raise Problem(409, "no_stale_cards", _("Every printed card matches this address."))


@blueprint.get("/workshops/<workshop_id>/plan.pdf")
def plan(workshop_id: str) -> Response:
    tables = current_tables(workshop_id)
    pdf = services().workers.run(
        "long", seating_plan, [*map(party_of, tables)], _as_before(tables[0])
    )
    return download(pdf, "wprint-seating.pdf", PDF)


@blueprint.get("/workshops/<workshop_id>/anthology.pdf")
def anthology(workshop_id: str) -> Response:
    return _anthology(find_workshop(services().tables, workshop_id).codes)


@blueprint.get("/anthology.pdf")
def anthology_of_today() -> Response:
    """The tables on the host's page that belong to no workshop."""
    groups = (group for group in dashboard().groups if group.workshop is None)
    return _anthology([table.code for group in groups for table in group.tables][::-1])


@blueprint.get("/jobs/<job_id>")
def progress(job_id: str) -> Response:
    job, url = jobs().find(job_id), f"/host/jobs/{job_id}"
    if not job.made.done():
        return json_reply({"url": url, "percent": job.percent})
    summary = job.made.result()[1]
    return json_reply({"pdf": f"{url}/pdf", "summary": summary, "next": job.next_page})


@blueprint.get("/jobs/<job_id>/pdf")
def made(job_id: str) -> Response:
    job = jobs().find(job_id)
    if not job.made.done():
        raise Problem(409, "not_ready", _("The laptop is busy. Try again in a moment."))
    return download(job.made.result()[0], job.name, PDF)


def jobs() -> PackJobs:
    found: PackJobs = current_app.extensions.setdefault("wprint jobs", PackJobs(services().workers))
    return found


def started(job_id: str) -> Response:
    return json_reply({"url": f"/host/jobs/{job_id}", "percent": 0}, 202)


def chosen_printing() -> PrintOptions:
    """The options that the form of host/options.html sent, over those of the last pack."""
    offered = (KIT_OPTIONS[name] for name in ("paper", "size", "duplex", "lang", "title", "mono"))
    chosen: dict[str, Any] = {"mono": False, **from_form(offered, request.form)}
    return replace(
        last_printing(services().database),
        **chosen,
        url=dashboard().address.url if "qr" in request.form else "",
        fonts=services().fonts,
    )


def current_tables(workshop_id: str) -> list[Table]:
    """A workshop's current tables that can be opened. If none can, raises the reason."""
    codes = find_workshop(services().tables, workshop_id).current
    return dashboard().opened(codes) or [services().tables.get(codes[0])]


def _as_before(table: Table) -> PrintOptions:
    printing, info = last_printing(services().database), table.info
    return replace(printing, title=info.occasion, lang=info.lang, fonts=services().fonts)


def _cards(tables: Sequence[Table]) -> Response:
    printing = replace(
        _as_before(tables[0]), only=("join",), duplex="none", url=dashboard().address.url
    )
    return _reprint(tables, printing)


def _reprint(tables: Sequence[Table], printing: PrintOptions) -> Response:
    store = services().tables

    def note_what_was_printed() -> None:
        for table in tables:
            store.amend(table.code, printed_url=card_url(printing.url, table.code) or None)

    return started(jobs().start([*map(party_of, tables)], printing, note_what_was_printed))


def _anthology(codes: Sequence[str]) -> Response:
    played = [table.code for table in dashboard().opened(codes) if table.started]
    if not played:
        raise Problem(409, "nothing_played", _("No table has begun, so there is no anthology yet."))
    parts = services()
    paper = last_printing(parts.database).paper
    pdf = parts.workers.run(
        "long", stored_booklet, parts.database.folder, played, paper, parts.fonts
    )
    return download(pdf, "wprint-anthology.pdf", PDF)
