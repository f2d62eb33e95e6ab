"""The host's page, the projector's, and the list of every stored table."""

from datetime import date

from flask import Blueprint, Response, render_template

from companion.web.context import services, streamed
from companion.web.host.regions import HostFeed, live_page
from companion.workshop.stored import summaries
from wprint.games.clock import Millis
from wprint.i18n import long_date

blueprint = Blueprint("pages", __name__)

HOST = {
    "address": ["address"],
    "arrival": ["arrived"],
    "calls": ["calls"],
    "cards": ["stale_cards"],
    "tables": ["groups", "projected", "unlisted"],
    "room": ["room", "projected"],
    "workshops": ["workshops"],
    "games": ["games"],
}
SCREEN = {
    "welcome": ["address"],
    "announcement": ["room"],
    "overview": ["on_screen", "projected"],
    "stage": ["projected", "address"],
}


@blueprint.app_template_global()
def day(moment: Millis) -> str:
    return long_date(date.fromtimestamp(moment / 1000))


@blueprint.get("")
def host() -> str:
    return live_page("host/host.html", HOST)


@blueprint.get("/stream")
def stream() -> Response:
    return streamed(HostFeed(HOST))


@blueprint.get("/screen")
def screen() -> str:
    return live_page("host/screen.html", SCREEN)


@blueprint.get("/screen/stream")
def screen_stream() -> Response:
    return streamed(HostFeed(SCREEN))


@blueprint.get("/tables")
def tables() -> str:
    return render_template("host/tables.html", summaries=summaries(services().tables)[::-1])
