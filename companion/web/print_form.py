"""Reads the print page's form. A mistake is told in the form's words, never as a command's flag."""

import math
from collections.abc import Collection, Sequence
from dataclasses import asdict, replace
from typing import Any, get_args

from werkzeug.datastructures import MultiDict

from companion.kits import file_name
from companion.problem import Problem
from wprint.catalogue import PRINTABLE, Listing
from wprint.errors import WprintError
from wprint.games import limits
from wprint.games.rule import quantities as rule
from wprint.games.text import tidy
from wprint.games.weid.quantities import HOUSE_MARKERS, MARKERS
from wprint.i18n import N_, _, language, languages
from wprint.kit import options as kit
from wprint.kit.options import KitOptions, PrintOptions
from wprint.kit.printer import usual_options
from wprint.paper.duplex import Duplex
from wprint.paper.geometry import PAPERS
from wprint.pieces.names import GlyphSize, Kind

MOST_TABLES = 50  # anyone on the network may ask, so fewer than the command allows
MOST_PLAYERS = 100

LABELS = {
    "game": N_("Games"),
    "names": N_("The players’ names"),
    "players": N_("Players at a table"),
    "tables": N_("Tables"),
    "paper": N_("Paper"),
    "title": N_("Your event’s name"),
    "keeper": N_("The croupier’s name"),
    "language": N_("The kit’s language"),
    "url": N_("An address for a join card"),
    "duplex": N_("Sides"),
    "right": N_("Move backs right (X)"),
    "up": N_("Move backs up (Y)"),
    "size": N_("Glyph sheets"),
    "only": N_("Only some pieces"),
    "chips": N_("Chips for each player"),
    "turn_seconds": N_("Seconds to propose"),
    "battle_seconds": N_("Seconds to answer"),
    "markers": N_("Markers"),
}

# The least, the most, and what a blank field stands for.
NUMBERS = {
    "players": (1, MOST_PLAYERS, None),
    "tables": (1, MOST_TABLES, 1),
    "chips": (limits.FEWEST_CHIPS, limits.MOST_CHIPS, rule.CHIPS),
    "turn_seconds": (1, limits.CLOCK_SECONDS, rule.TURN_SECONDS),
    "battle_seconds": (1, limits.CLOCK_SECONDS, rule.BATTLE_SECONDS),
}


class Mistake(Problem):
    def __init__(self, field: str, message: str) -> None:
        super().__init__(400, "bad_input", message)
        self.field = field


class PrintForm:
    """What was sent, over what this laptop usually prints."""

    def __init__(self, sent: "MultiDict[str, str]") -> None:
        self._sent = sent
        usual = _usual()
        self._usual = {
            "paper": usual.paper,
            "duplex": usual.duplex,
            "size": usual.size,
            "language": language(),
            "right": f"{usual.back_offset[0]:g}",
            "up": f"{usual.back_offset[1]:g}",
        }

    def __getitem__(self, field: str) -> str:
        return self._sent.get(field, self._usual.get(field, ""))

    def ticked(self, field: str) -> Sequence[str]:
        """Ticks that are off send nothing, so `paper` is what tells a sent form from a new one."""
        if field == "game" and not {"game", "paper"} & self._sent.keys():
            return kit.DEFAULT_GAMES
        return list(dict.fromkeys(self._sent.getlist(field)))

    def has_changed(self, *fields: str) -> bool:
        return any(self[field] != self._usual.get(field, "") for field in fields)

    def print_options(self) -> PrintOptions:
        options = PrintOptions(
            paper=self._one_of("paper", PAPERS),
            size=self._one_of("size", get_args(GlyphSize)),
            duplex=self._one_of("duplex", get_args(Duplex)),
            lang=self._one_of("language", languages()),
            mono=bool(self["mono"]),
            round_chips=bool(self["round_chips"]),
            only=self._some_of("only", get_args(Kind)),
            title=_text("title", self["title"], kit.LONGEST_TITLE),
        )
        if options.duplex == "none":
            return options
        return replace(options, back_offset=(self._offset("right"), self._offset("up")))

    def kit_options(self, games: Sequence[Listing]) -> KitOptions:
        words = {game.id: game.id if game.id in PRINTABLE else file_name(game) for game in games}
        if not (chosen := self._some_of("game", words)):
            raise Mistake("game", _("Tick at least one game."))
        names = tuple(_text("names", name, limits.NAME) for name in kit.split_names(self["names"]))
        markers = self._one_of("markers", ("", str(MARKERS), str(HOUSE_MARKERS)))
        printing = self.print_options()
        return KitOptions(
            **asdict(self._with_address(printing)),
            games=tuple(words[game] for game in chosen),
            names=names,
            players=None if names else self._number("players"),
            keeper=_text("keeper", self["keeper"], limits.NAME),
            tables=self._number("tables") or 1,
            chips=self._number("chips"),
            turn_seconds=self._number("turn_seconds"),
            battle_seconds=self._number("battle_seconds"),
            markers=int(markers) if markers else None,
        )

    def _with_address(self, options: PrintOptions) -> PrintOptions:
        url = self["url"].strip()
        if not url and options.only == ("join",):
            raise Mistake("url", _("A join card needs an address. Type one, or tick other pieces."))
        try:
            return replace(options, url=url)
        except WprintError:
            message = _("Give the join card a whole address, starting with http:// or https://.")
            raise Mistake("url", message) from None

    def _one_of(self, field: str, choices: Collection[str]) -> Any:
        if self[field] not in choices:
            raise _not_offered(field)
        return self[field]

    def _some_of(self, field: str, choices: Collection[str]) -> tuple[Any, ...]:
        if not set(self.ticked(field)) <= set(choices):
            raise _not_offered(field)
        return tuple(self.ticked(field))

    def _number(self, field: str) -> int | None:
        least, most, _blank = NUMBERS[field]
        if not (typed := self[field].strip()):
            return None
        if typed.isdecimal() and len(typed) < 10 and least <= int(typed) <= most:
            return int(typed)
        message = _(
            "“{label}” takes a whole number from {least} to {most}.",
            label=_(LABELS[field]),
            least=least,
            most=most,
        )
        raise Mistake(field, message)

    def _offset(self, field: str) -> float:
        try:
            length = float(self[field].replace(",", ".").replace("−", "-").strip() or 0)
        except ValueError:
            length = math.inf
        if abs(length) <= kit.MOST_OFFSET:
            return round(length, 2)
        message = _(
            "“{label}” takes millimetres, from −{most} to {most}.",
            label=_(LABELS[field]),
            most=kit.MOST_OFFSET,
        )
        raise Mistake(field, message)


def _usual() -> PrintOptions:
    try:
        return usual_options()
    except WprintError:  # the host's saved settings are damaged, which no visitor can mend
        return PrintOptions()


def _text(field: str, typed: str, longest: int) -> str:
    if len(text := tidy(typed)) > longest:
        message = _(
            "“{text}…” is too long. Shorten it to {most} characters.", text=text[:30], most=longest
        )
        raise Mistake(field, message)
    return text


def _not_offered(field: str) -> Mistake:
    return Mistake(field, _("“{label}” has no such choice. Choose again.", label=_(LABELS[field])))
