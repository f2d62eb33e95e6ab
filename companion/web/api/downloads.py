"""A table's log, booklet and pictures."""

from flask import Blueprint, Response, request

from companion.documents.booklets import stored_booklet
from companion.model import limits
from companion.model.errors import Problem
from companion.model.table import Table
from companion.render import logbook
from companion.store import rows
from companion.web import access
from companion.web.context import download, json_reply, services
from wprint.i18n import _

blueprint = Blueprint("downloads", __name__, url_prefix="/api/tables/<code>")


@blueprint.get("/log.json")
def log_json(code: str) -> Response:
    visit = access.visit(code)
    content = logbook.log_json(visit.table, visit.viewer)
    return download(content, f"{visit.table.code}-log.json", "application/json")


@blueprint.get("/log.csv")
def log_csv(code: str) -> Response:
    visit = access.visit(code)
    content = logbook.log_csv(visit.table, visit.viewer)
    return download(content, f"{visit.table.code}-log.csv", "text/csv")


@blueprint.get("/record.pdf")
def record(code: str) -> Response:
    table, parts = access.visit(code).table, services()
    paper = request.args.get("paper")
    pdf = parts.workers.run(
        "short", stored_booklet, parts.database.folder, [table.code], paper, parts.fonts
    )
    return download(pdf, f"{table.code}-record.pdf", "application/pdf")


@blueprint.get("/pictures/<subject>")
def picture(code: str, subject: str) -> Response:
    table = access.visit(code).table
    jpeg = subject in table.shown_pictures and rows.picture(
        services().database, table.code, subject
    )
    if not jpeg:
        raise Problem(404, "no_picture", _("There is no such picture."))
    # Pages ask with the picture's digest, so a new picture has a new address.
    keep = "private, max-age=86400" if request.args.get("v") else "no-store"
    return Response(jpeg, mimetype="image/jpeg", headers={"Cache-Control": keep})


@blueprint.put("/pictures/<subject>")
def put_picture(code: str, subject: str) -> Response:
    from companion.documents.pictures import prepared

    table = access.participant(code).table
    _check_room_for(table, subject)
    jpeg = services().workers.run("short", prepared, request.get_data())
    with services().tables.changing(table.code) as table:
        _check_room_for(table, subject)  # again: the game went on meanwhile
        return _shown(services().tables.set_picture(table, subject, jpeg))


@blueprint.delete("/pictures/<subject>")
def delete_picture(code: str, subject: str) -> Response:
    """Remove a picture, even one whose Glyph or vignette has been undone."""
    tables = services().tables
    with tables.changing(access.participant(code).table.code) as table:
        if subject not in table.pictures:
            _check_subject(table, subject)
            return _shown(table)
        table = tables.set_picture(table, subject, None)
    services().database.erase_traces()
    return _shown(table)


def _shown(table: Table) -> Response:
    return json_reply({"pictures": list(table.shown_pictures)})


def _check_subject(table: Table, subject: str) -> None:
    if subject not in table.log.game.subjects(table.log.state):
        raise Problem(404, "no_subject", _("There is no such Glyph or vignette on this table."))


def _check_room_for(table: Table, subject: str) -> None:
    _check_subject(table, subject)
    if len({*table.pictures, subject}) > limits.PICTURES:
        message = _("A table keeps at most {most} pictures.", most=limits.PICTURES)
        raise Problem(409, "too_many_pictures", message)
