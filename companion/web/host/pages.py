"""The host's page, the projector's, and the list of every stored table."""

from flask import Blueprint, Response, render_template

from companion.render.host.layouts import HOST, PROJECTOR
from companion.services.workshops.lookup import summaries
from companion.web.context import services
from companion.web.host.live import live_page, live_stream

blueprint = Blueprint("pages", __name__)


@blueprint.get("")
def host() -> str:
    return live_page("host/host.html", HOST)


@blueprint.get("/stream")
def stream() -> Response:
    return live_stream(HOST)


@blueprint.get("/screen")
def screen() -> str:
    return live_page("host/screen.html", PROJECTOR)


@blueprint.get("/screen/stream")
def screen_stream() -> Response:
    return live_stream(PROJECTOR)


@blueprint.get("/tables")
def tables() -> str:
    return render_template("host/tables.html", summaries=summaries(services().tables)[::-1])
