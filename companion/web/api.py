"""The JSON API's tables and moves. docs/api.md describes each route."""

from flask import Blueprint, Response

from companion import play, tokens, wallclock
from companion.views import view_json
from companion.web import access
from companion.web.context import json_as, json_object, json_reply, services, streamed
from companion.web.feeds import ViewFeed
from companion.web.starting import NewTable, count_new_table, start
from wprint.games.viewer import KEEPER

blueprint = Blueprint("api", __name__, url_prefix="/api")


@blueprint.get("/time")
def time() -> Response:
    return json_reply({"now": wallclock.now()})


@blueprint.post("/tables")
def create() -> Response:
    token = tokens.new_token()
    table = start(json_as(NewTable), tokens.hashed(token), KEEPER)
    return json_reply({"code": table.code, "token": token}, 201)


@blueprint.get("/tables/<code>")
def view(code: str) -> Response:
    visit = access.visit(code)
    return json_reply(view_json(visit.table, visit.viewer))


@blueprint.get("/tables/<code>/events")
def events(code: str) -> Response:
    return streamed(ViewFeed(services(), access.visit(code)))


@blueprint.post("/tables/<code>/moves")
def move(code: str) -> Response:
    visit = access.participant(code)
    table = play.make_move(services().tables, visit.table.code, visit.token_hash, json_object())
    services().hub.give_way()
    return json_reply(view_json(table, table.viewer(visit.token_hash)))


@blueprint.post("/tables/<code>/again")
def again(code: str) -> Response:
    visit = access.keeper(code)
    count_new_table()
    table = play.start_again(services().tables, visit.table.code)
    return json_reply({"code": table.code}, 201)
