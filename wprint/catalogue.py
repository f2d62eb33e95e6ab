"""Every game by name, bound to its rules, wording, pieces, booklet and pages.

Each part is imported when first asked for, so that printing a kit loads no more than it draws.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from wprint.data import TEMPLATES
from wprint.errors import WprintError
from wprint.games.rule import quantities as rule
from wprint.games.weid import quantities as weid
from wprint.i18n import N_, _, language

if TYPE_CHECKING:
    from wprint.games.game import Game
    from wprint.games.talk.spec import Spec
    from wprint.wording.narrator import Narrator

RULES_VERSION = 1  # of new tables; a stored table keeps its own
SHIPPED_FILES = ("bloc", "tomb", "generique")
PRINTABLE = ("rule", "weid", *SHIPPED_FILES)

_PACKAGES = {
    "pieces": "wprint.pieces.boxes",
    "record": "wprint.record",
    "wording": "wprint.wording",
}


@dataclass(frozen=True)
class _Facts:
    title: str
    credit: str
    about: str
    players: range
    usual_players: int
    keeper_title: str | None


_CODED = {
    "rule": _Facts(
        N_("The Rule Game"),
        N_("A game by W, written by Joris Lacoste and Jeanne Revel."),
        N_("Bet on words, then defend them with a rule."),
        rule.PLAYERS,
        rule.USUAL_PLAYERS,
        N_("Croupier"),
    ),
    "weid": _Facts(
        "*weid-",
        N_("A game by Daniele Di Rubbo."),
        N_("Build a language in silence, then watch it decay."),
        range(weid.SEATS, weid.SEATS + 1),
        weid.SEATS,
        None,
    ),
    "timer": _Facts(
        N_("Timer"), "", N_("One clock on every phone."), range(1), 0, N_("Timekeeper")
    ),
}


@dataclass(frozen=True)
class Listing:
    id: str
    source: str | None = None  # the text of its game file, unless it is code

    @property
    def family(self) -> str:
        """Which modules and templates serve it. All games from files share one set."""
        return self.id if self.source is None else "talk"

    @property
    def spec(self) -> "Spec | None":
        """Its game file, in the current language if it is one of ours."""
        if self.source is None:
            return None
        return _in_language(self.source, self.id, language())

    @property
    def title(self) -> str:
        return spec.name if (spec := self.spec) else _(_CODED[self.id].title)

    @property
    def credit(self) -> str:
        return spec.credit if (spec := self.spec) else _said(_CODED[self.id].credit)

    @property
    def about(self) -> str:
        return (spec.about or "") if (spec := self.spec) else _(_CODED[self.id].about)

    @property
    def keeper_title(self) -> str | None:
        """What a keeper who holds no seat is called. None where the first player keeps."""
        return spec.keeper if (spec := self.spec) else _said(_CODED[self.id].keeper_title) or None

    @property
    def players(self) -> range:
        if self.source is None:
            return _CODED[self.id].players
        players = _parsed(self.source, self.id).players
        return range(players.min, players.max + 1)

    @property
    def usual_players(self) -> int:
        if self.source is None:
            return _CODED[self.id].usual_players
        return max(self.players[0], min(self.players[-1], rule.USUAL_PLAYERS))

    def part(self, name: Literal["pieces", "record", "wording"]) -> Any:
        return import_module(f"{_PACKAGES[name]}.{self.family}")

    def narrator(self, names: Sequence[str]) -> "Narrator":
        from wprint.wording.narrator import Narrator

        return Narrator(self.part("wording"), names, self.spec)

    def game(
        self, seats: int, options: Mapping[str, object], version: int = RULES_VERSION
    ) -> "Game[Any]":
        """The rules for one table. A wrong number of players or a wrong option is `Malformed`."""
        from wprint.games.editions import edition
        from wprint.games.refusal import Malformed

        if seats not in self.players:
            code = "player_count" if len(self.players) == 1 else "player_range"
            raise Malformed(code, fewest=self.players[0], most=self.players[-1])
        spec = None if self.source is None else _parsed(self.source, self.id)
        return edition(self.family, version, seats, options, spec)


def find(name: str | Path) -> Listing:
    """A game by its id, or the game in a `.toml` file."""
    if names_a_file(name):
        return _read(Path(name))
    if listing := built_in(str(name).lower()):
        return listing
    raise WprintError(
        _(
            "There is no game “{name}”. Choose {games}, or give a .toml game file.",
            name=name,
            games=", ".join(PRINTABLE),
        )
    )


def names_a_file(name: str | Path) -> bool:
    return str(name).lower().endswith((".toml", ".toml.txt"))  # Notepad adds the latter


def built_in(game_id: str) -> Listing | None:
    if game_id in SHIPPED_FILES:
        return Listing(game_id, _shipped_source(game_id))
    return Listing(game_id) if game_id in _CODED else None


def from_file(data: bytes, file_name: str) -> Listing:
    """Someone's own game. Its id comes from the file's name, and is never a built-in one."""
    import unicodedata

    from wprint.gamefile import decode_game_file

    source = decode_game_file(data, file_name)
    _parsed(source, file_name)
    stem = Path(file_name.lower().removesuffix(".txt")).stem
    plain = unicodedata.normalize("NFKD", stem).encode("ascii", "ignore").decode()
    words = "".join(c if c.isalnum() else " " for c in plain.lower()).split()
    game_id = "-".join(words)[:40] or "game"
    return Listing(f"my-{game_id}" if built_in(game_id) else game_id, source)


def _read(path: Path) -> Listing:
    from wprint.gamefile import MOST_BYTES

    try:
        with path.open("rb") as file:
            return from_file(file.read(MOST_BYTES + 1), path.name)
    except OSError as error:
        message = _("Cannot read {path}: {reason}. Check its name and folder.")
        raise WprintError(message.format(path=path, reason=error.strerror)) from None


def _said(message: str | None) -> str:
    return _(message) if message else ""


@lru_cache
def _shipped_source(game_id: str) -> str:
    return (TEMPLATES / "games" / f"{game_id}.toml").read_text(encoding="utf-8")


@lru_cache
def _parsed(source: str, name: str) -> "Spec":
    from wprint.gamefile import parse_game

    return parse_game(source, name)


@lru_cache
def _in_language(source: str, game_id: str, lang: str) -> "Spec":
    from wprint.gamefile import translated

    spec = _parsed(source, game_id)
    return translated(spec, game_id) if game_id in SHIPPED_FILES else spec
