"""The host gives out guest passes, and withdraws them."""

from flask import Blueprint, Response
from msgspec import Struct

from companion.render.qr import qr_data_url
from companion.services.hub import ROOM
from companion.store import guest_passes
from companion.web.context import json_as, json_reply, services, site_url
from wprint.games.limits import Name

blueprint = Blueprint("passes", __name__, url_prefix="/passes")


class PassBody(Struct, forbid_unknown_fields=True):
    name: Name


@blueprint.post("")
def issue() -> Response:
    issued, key = guest_passes.issue(services().database, json_as(PassBody).name)
    services().hub.wake(ROOM)
    url = f"{site_url()}/guest?key={key}"
    return json_reply(
        {"id": issued.id, "name": issued.name, "key": key, "url": url, "qr": qr_data_url(url)}, 201
    )


@blueprint.delete("/<pass_id>")
def withdraw(pass_id: str) -> Response:
    guest_passes.withdraw(services().database, pass_id)
    services().hub.wake(ROOM)
    return json_reply({"id": pass_id})
