"""The pages of *weid-: the dictionary, the vignettes and a Corruption's preview."""

from flask import Blueprint, abort, render_template, request

from companion.render.page import PageContext
from companion.web.pages.table import page_of
from wprint.games.game import Circumstances
from wprint.games.parsing import parse
from wprint.games.refusal import Refusal
from wprint.games.weid.lexicon import Lexeme, effects, lexicon
from wprint.games.weid.moves import Corrupt
from wprint.games.weid.play import corruption
from wprint.games.weid.state import State
from wprint.text import alphabetical

blueprint = Blueprint("weid", __name__, url_prefix="/t/<code>")


@blueprint.get("/dictionary")
def dictionary(code: str) -> str:
    page = _weid_page(code)
    known = lexicon(page.state)
    entries = sorted(known.values(), key=_alphabetical)
    return render_template("games/weid/dictionary.html", page=page, lexicon=known, entries=entries)


@blueprint.get("/vignettes")
def vignette_list(code: str) -> str:
    """The vignettes. Stories are long, so only a page that has the list open fetches it."""
    return render_template("games/weid/vignettes.html", page=_weid_page(code))


@blueprint.get("/corruption")
def preview(code: str) -> str:
    """Every word before and after the Corruption in the query, which is not made."""
    page, fields = _weid_page(code), {name: request.args.get(name) for name in _LAW}
    try:
        move = parse({**fields, "seat": page.state.step.seat}, Corrupt)
        page.table.log.game.check(page.state, move, Circumstances())
    except Refusal:
        return ""
    known = lexicon(page.state)
    found = effects(known, corruption(move), len(page.state.corruptions))
    return render_template("games/weid/preview.html", effects=found, known=known)


_LAW = ("kind", "position", "letter", "to")


def _weid_page(code: str) -> PageContext:
    page = page_of(code)
    if not isinstance(page.state, State):
        abort(404)
    return page


def _alphabetical(lexeme: Lexeme) -> tuple[bool, tuple[str, str]]:
    return lexeme.word is None, alphabetical(lexeme.word or "")
