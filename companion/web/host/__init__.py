"""The host's pages and what they ask for. Every route here needs the host's key."""

from flask import Blueprint

from companion.web import access
from companion.web.api import files
from companion.web.host import keepers, new_workshop, pages, printing, room, seating

blueprint = Blueprint("host", __name__, url_prefix="/host")
blueprint.before_request(access.require_host)
for routes in (pages, room, keepers, files, new_workshop, seating, printing):
    blueprint.register_blueprint(routes.blueprint)
