"""The PDFs of the host's pages: packs, join cards, seating plans and anthologies."""

from collections.abc import Sequence
from dataclasses import replace

from flask import Blueprint, Response, current_app, request

from companion.documents.booklets import stored_booklet
from companion.documents.packs import PackJobs, seating_plan, timed_plan
from companion.model.errors import Problem
from companion.model.table import Table
from companion.services.workshops.lookup import choices_of, find_workshop, opened
from companion.services.workshops.parties import party_of
from companion.services.workshops.record import remember_choices
from companion.web.context import download, json_reply, services
from companion.web.host.choices_form import chosen_for_a_print, with_the_laptops_fonts
from companion.web.host.live import dashboard
from wprint.i18n import _
from wprint.workshop.choices import WorkshopChoices
from wprint.workshop.party import card_url

blueprint = Blueprint("printing", __name__)

PDF = "application/pdf"


@blueprint.post("/workshops/<workshop_id>/pack")
def pack_again(workshop_id: str) -> Response:
    """Its choices become the workshop's, but for the title and language, which the tables hold."""
    tables = _current_tables(workshop_id)
    before = _choices(tables[0])
    choices = chosen_for_a_print(before)
    fixed = replace(choices.printing, title=before.printing.title, lang=before.printing.lang)
    choices = replace(choices, printing=fixed)
    remember_choices(services().database, workshop_id, choices)
    return _reprint(tables, choices)


@blueprint.post("/workshops/<workshop_id>/cards")
def all_cards(workshop_id: str) -> Response:
    return _cards(_current_tables(workshop_id))


@blueprint.post("/cards")
def stale_cards() -> Response:
    current = dashboard()
    if tables := current.opened(current.stale_cards):
        return _cards(tables)
    raise Problem(409, "no_stale_cards", _("Every printed card matches this address."))


@blueprint.get("/workshops/<workshop_id>/plan.pdf")
def plan(workshop_id: str) -> Response:
    tables = _current_tables(workshop_id)
    parties, printing = [*map(party_of, tables)], _choices(tables[0]).printing
    pdf = services().workers.run("long", seating_plan, parties, printing)
    return download(pdf, "wprint-seating.pdf", PDF)


@blueprint.get("/workshops/<workshop_id>/timed-plan.pdf")
def leaders_page(workshop_id: str) -> Response:
    tables = _current_tables(workshop_id)
    if not (choices := _choices(tables[0])).plan:
        raise Problem(409, "no_plan", _("This workshop has no plan yet."))
    pdf = services().workers.run("long", timed_plan, [*map(party_of, tables)], choices)
    return download(pdf, "wprint-plan.pdf", PDF)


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


def job_key() -> str:
    """static/host-making.js names a job itself, so that after a reload it finds the same one."""
    return request.headers.get("Idempotency-Key", "")[:100]


def _current_tables(workshop_id: str) -> list[Table]:
    return opened(services().tables, find_workshop(services().tables, workshop_id).current)


def _choices(table: Table) -> WorkshopChoices:
    choices = choices_of(services().database, table.info)
    return replace(choices, printing=with_the_laptops_fonts(choices.printing))


def _cards(tables: Sequence[Table]) -> Response:
    choices = _choices(tables[0])
    url = "" if choices.pocket else dashboard().address.url
    printing = replace(choices.printing, only=("join",), duplex="none", url=url)
    return _reprint(tables, replace(choices, printing=printing))


def _reprint(tables: Sequence[Table], choices: WorkshopChoices) -> Response:
    store, printing = services().tables, choices.printing

    def note_what_was_printed() -> None:
        for table in tables if "join" in (printing.only or ["join"]) else ():
            store.amend(table.code, printed_url=card_url(printing.url, table.code) or None)

    parties = [*map(party_of, tables)]
    return started(jobs().start(parties, choices, note_what_was_printed, key=job_key()))


def _anthology(codes: Sequence[str]) -> Response:
    played = [table.code for table in dashboard().opened(codes) if table.started]
    if not played:
        raise Problem(409, "nothing_played", _("No table has begun, so there is no anthology yet."))
    parts = services()
    pdf = parts.workers.run(
        "long", stored_booklet, parts.database.folder, played, None, parts.fonts
    )
    return download(pdf, "wprint-anthology.pdf", PDF)
