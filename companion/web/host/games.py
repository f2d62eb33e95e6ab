"""Adding and removing game files."""

from flask import Blueprint, Response, request

from companion.model.errors import Problem
from companion.services.hub import ROOM
from companion.web.context import json_reply, services
from wprint import catalogue
from wprint.i18n import _

blueprint = Blueprint("games", __name__, url_prefix="/games")


@blueprint.post("")
def add() -> Response:
    file = request.files.get("file")
    if not file:
        raise Problem(400, "no_file", _("Choose a game file, whose name ends in .toml."))
    listing = catalogue.from_file(file.read(), file.filename or "")
    services().library.add(listing)
    services().hub.wake(ROOM)
    return json_reply({"id": listing.id, "title": listing.title}, 201)


@blueprint.delete("/<game_id>")
def remove(game_id: str) -> Response:
    services().library.remove(game_id)
    services().hub.wake(ROOM)
    return json_reply({"id": game_id})
