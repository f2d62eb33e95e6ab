"""The home page: join by code, start a table, start a bare timer."""

import re

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from companion.problem import Problem
from companion.web import access
from companion.web.context import services
from companion.web.errors import refusal_text
from companion.web.starting import NewTable, start
from wprint.games.parsing import parse
from wprint.games.refusal import Refusal
from wprint.games.viewer import Viewer

blueprint = Blueprint("home", __name__)

_BETWEEN_NAMES = re.compile(r"[\r\n,;]+")
# A phone's number pad has no colon, so 1.30 and 1,30 are 1:30 too.
_LENGTH = re.compile(r"(\d{1,6})\s*[:.,]\s*([0-5]\d)", re.ASCII)
_NUMBER = re.compile(r"\d{1,9}([.,]\d)?", re.ASCII)


@blueprint.get("/")
def home(problem: str = "") -> str:
    return render_template("home.html", games=services().shelf.games(), problem=problem)


@blueprint.get("/join")
def join() -> ResponseReturnValue:
    try:
        return redirect(f"/t/{access.visit(request.args.get('code', '')).table.code}", 303)
    except Problem as problem:
        return home(str(problem)), problem.status


@blueprint.get("/new/<game>")
def new(game: str, problem: str = "") -> str:
    return render_template("new.html", game=services().shelf.find(game), problem=problem)


@blueprint.post("/new/<game>")
def create(game: str) -> ResponseReturnValue:
    listing = services().shelf.find(game)
    names = _BETWEEN_NAMES.split(request.form.get("players", ""))
    wanted = {
        "game": game,
        "players": [name for name in names if name.strip()],
        "options": dict(_option(*field) for field in request.form.items() if field[0] != "players"),
    }
    # Where the keeper plays too, whoever starts the table has the first seat.
    roles = Viewer(keeper=True, seats=frozenset(() if listing.keeper_title else (0,)))
    try:
        table = start(parse(wanted, NewTable), access.device(), roles)
    except Refusal as refusal:
        return new(game, refusal_text(refusal)), 400
    return redirect(f"/t/{table.code}", 303)


def _option(name: str, typed: str) -> tuple[str, object]:
    """A form sends only text: `20`, `3:00`, `true`. A timer's `length` is in minutes."""
    typed, unit = typed.strip(), 60 if name == "length" else 1
    name = "seconds" if name == "length" else name
    if length := _LENGTH.fullmatch(typed):
        return name, int(length[1]) * 60 + int(length[2])
    if _NUMBER.fullmatch(typed):
        return name, round(float(typed.replace(",", ".")) * unit)
    return name, {"true": True, "false": False}.get(typed, typed)
