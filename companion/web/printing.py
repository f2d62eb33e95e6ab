"""The print page, and the PDFs that it and a table's menu lead to."""

import threading
from base64 import b64encode
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import ParamSpec, TypeVar
from urllib.parse import urlencode

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from companion import kits
from companion.problem import Problem
from companion.web import access, print_form
from companion.web.context import download, services, site_url
from companion.web.print_form import Mistake, PrintForm
from wprint.catalogue import Listing
from wprint.errors import WprintError
from wprint.i18n import _, language, language_name, languages
from wprint.kit.options import KitOptions

P = ParamSpec("P")
T = TypeVar("T")

blueprint = Blueprint("printing", __name__)

# Anyone on the network may print, so kits take turns in one worker and leave the other to photos.
MOST_WAITING = 12
_places = threading.BoundedSemaphore(MOST_WAITING)
_turn = threading.Lock()


@blueprint.get("/print")
def page() -> ResponseReturnValue:
    try:
        options, added = _chosen()
        return _page(
            preview=_preview(options, added, language()),
            lang=options.lang,
            # Where the fonts are on the laptop is not a visitor's business.
            command=replace(options, fonts=tuple(Path(f.name) for f in options.fonts)).command(),
            files=[*map(kits.file_name, added), *(font.name for font in options.fonts)],
        )
    except WprintError as error:
        return _page_with(error)


@blueprint.get("/print/kit.pdf")
def kit() -> ResponseReturnValue:
    try:
        return _pdf(_in_turn(kits.kit_pdf, *_chosen()), "wprint-kit.pdf")
    except WprintError as error:
        return _page_with(error)


@blueprint.get("/print/calibration.pdf")
def calibration() -> ResponseReturnValue:
    """With no offset, so that the sheet reads the whole correction."""
    try:
        options = replace(PrintForm(request.args).print_options(), back_offset=(0, 0))
        return _pdf(_in_turn(kits.calibration_pdf, options), "wprint-calibration.pdf")
    except WprintError as error:
        return _page_with(error)


@blueprint.get("/t/<code>/kit.pdf")
def table_kit(code: str) -> Response:
    table = access.visit(code).table
    options = replace(
        PrintForm(request.args).print_options(),
        url=f"{site_url()}/t/{table.code}",
        fonts=services().fonts,
    )
    pdf = _in_turn(kits.table_kit_pdf, table.code, table.facts, options)
    return _pdf(pdf, f"{table.code}-kit.pdf")


def _chosen() -> tuple[KitOptions, tuple[Listing, ...]]:
    """The options, and those of their games that the host added."""
    shelf = services().shelf
    options = PrintForm(request.args).kit_options(shelf.games())
    added = tuple(game for game in shelf.added() if kits.file_name(game) in options.games)
    return replace(options, fonts=services().fonts), added


@lru_cache(maxsize=4)  # most visitors begin with the same choices
def _preview(options: KitOptions, added: Sequence[Listing], reader: str) -> kits.Preview:
    """Its summary is in the `reader`'s language."""
    return _in_turn(kits.kit_preview, options, added)


def _in_turn(job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    if not _places.acquire(blocking=False):
        raise Problem(429, "busy", _("The laptop is busy. Try again in a moment."))
    try:
        with _turn:
            return services().workers.run(job, *args, **kwargs)
    finally:
        _places.release()


def _pdf(content: bytes, name: str) -> Response:
    """A button saves it; a link opens it."""
    response = download(content, name, "application/pdf")
    if "save" in request.args:
        response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


def _page(problem: str = "", faulty: str = "", **result: object) -> str:
    return render_template(
        "print.html",
        form=PrintForm(request.args),
        labels=print_form.LABELS,
        numbers=print_form.NUMBERS,
        games=services().shelf.games(),
        language_names=[(lang, language_name(lang)) for lang in languages()],
        query=urlencode(list(request.args.items(multi=True))),
        b64encode=b64encode,
        problem=problem,
        faulty=faulty,
        **result,
    )


def _page_with(error: WprintError) -> tuple[str, int]:
    status = error.status if isinstance(error, Problem) else 400
    return _page(str(error), error.field if isinstance(error, Mistake) else ""), status
