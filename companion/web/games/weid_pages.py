"""The pages of *weid-: the dictionary, a Corruption's preview, and their templates' helpers."""

from dataclasses import dataclass
from types import SimpleNamespace

from flask import Blueprint, abort, render_template, request

from companion.web.games.weid import MOST_GLYPHS
from companion.web.pages import scene_of
from companion.web.scene import Scene
from wprint.games.game import Circumstances, View
from wprint.games.parsing import parse
from wprint.games.refusal import Refusal
from wprint.games.text import alphabetical
from wprint.games.weid import words
from wprint.games.weid.game import glyph_view
from wprint.games.weid.lexicon import Lexeme, Lexicon, effects, homophones, lexicon
from wprint.games.weid.moves import Corrupt
from wprint.games.weid.play import corruption
from wprint.games.weid.quantities import CORNERS, SEATS
from wprint.games.weid.script import rise_turns_left
from wprint.games.weid.state import Sense, State
from wprint.i18n import pgettext
from wprint.wording import weid as wording
from wprint.wording.cards import corner_name

blueprint = Blueprint("weid", __name__, url_prefix="/t/<code>")


@blueprint.get("/dictionary")
def dictionary(code: str) -> str:
    page = _scene(code)
    known = lexicon(page.state)
    entries = sorted(known.values(), key=_alphabetical)
    return render_template("games/weid/dictionary.html", page=page, lexicon=known, entries=entries)


@blueprint.get("/vignettes")
def vignette_list(code: str) -> str:
    """Fetched only by a page that has the list open: stories are long."""
    return render_template("games/weid/vignettes.html", page=_scene(code))


@blueprint.get("/corruption")
def preview(code: str) -> str:
    """Every word before and after the Corruption in the query, which is not made."""
    page, fields = _scene(code), {name: request.args.get(name) for name in _LAW}
    try:
        move = parse({**fields, "seat": page.state.step.seat}, Corrupt)
        page.table.log.game.check(page.state, move, Circumstances())
    except Refusal:
        return ""
    known = lexicon(page.state)
    found = effects(known, corruption(move), len(page.state.corruptions))
    return render_template("games/weid/preview.html", effects=found, known=known)


@dataclass(frozen=True)
class Vignette:
    lexeme: Lexeme
    sense: Sense


def vignettes(known: Lexicon) -> list[Vignette]:
    found = (Vignette(lexeme, sense) for lexeme in known.values() for sense in lexeme.senses)
    return sorted(
        (one for one in found if one.sense.vignette), key=lambda one: one.sense.vignette or 0
    )


def latest_told(page: Scene) -> Sense | None:
    """The last vignette that has a story or a picture."""
    senses = [vignette.sense for vignette in reversed(vignettes(lexicon(page.state)))]
    return next((s for s in senses if s.story or page.picture(f"vignette-{s.vignette}")), None)


def letters_by_third(known: Lexicon) -> dict[str, list[str]]:
    """The letters that a Corruption could change or drop."""
    spoken = [lexeme.forms[-1] for lexeme in known.values() if lexeme.forms]
    return {
        position: sorted({letter for thirds in spoken for letter in thirds[index]})
        for index, position in enumerate(words.POSITIONS)
    }


def is_long(corners: View) -> bool:
    """Whether a Glyph needs the screen's whole width."""
    return any(len(corner["word"] or "") > 4 for corner in corners.values())


def target_ids(state: State) -> list[str]:
    """The ids of the corners' buttons that this step may fall on."""
    return [f"corner-{spot.glyph}-{spot.corner}" for spot in state.targets()]


def etymology(lexeme: Lexeme) -> list[str]:
    """Each form that the word has had."""
    spelt = [words.spell(form) for form in lexeme.forms]
    return [form for index, form in enumerate(spelt) if index == 0 or form != spelt[index - 1]]


def is_running_dry(state: State) -> bool:
    """Whether blank corners will run out within a Period, and before the Rise ends."""
    blank = state.counts()["blank"]
    return state.step.phase == "rise" and blank <= SEATS and blank < rise_turns_left(state.cursor)


def position_name(position: str) -> str:
    return {
        "initial": pgettext("third of a word", "Initial"),
        "middle": pgettext("third of a word", "Middle"),
        "final": pgettext("third of a word", "Final"),
    }[position]


_LAW = ("kind", "position", "letter", "to")

_HELPERS = SimpleNamespace(
    CORNERS=CORNERS,
    MOST_GLYPHS=MOST_GLYPHS,
    glyph_view=glyph_view,
    target_ids=target_ids,
    is_long=is_long,
    letters=words.letters,
    lexicon=lexicon,
    effects=effects,
    homophones=homophones,
    vignettes=vignettes,
    latest_told=latest_told,
    letters_by_third=letters_by_third,
    etymology=etymology,
    is_running_dry=is_running_dry,
    position_name=position_name,
    position_choices=lambda: [(name, position_name(name)) for name in words.POSITIONS],
    corner_choices=lambda: [(name, corner_name(name)) for name in CORNERS],
    corner_name=corner_name,
    sound_law=wording.sound_law,
    period_name=wording.period_name,
)
blueprint.record_once(lambda setup: setup.app.jinja_env.globals.update(weid=_HELPERS))


def _scene(code: str) -> Scene:
    page = scene_of(code)
    if not isinstance(page.state, State):
        abort(404)
    return page


def _alphabetical(lexeme: Lexeme) -> tuple[bool, tuple[str, str]]:
    return lexeme.word is None, alphabetical(lexeme.word or "")
