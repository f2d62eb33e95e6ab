"""What to print. One value drives the command, the Python API and the print page alike."""

import os
import re
import shlex
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, fields
from pathlib import Path
from typing import get_args

from wprint.errors import WprintError
from wprint.games import limits
from wprint.games.text import tidy
from wprint.games.weid.quantities import HOUSE_MARKERS, MARKERS
from wprint.i18n import _, languages
from wprint.paper.duplex import Duplex
from wprint.paper.geometry import PAPERS, PaperName
from wprint.pieces.names import GlyphSize, Kind

DEFAULT_GAMES = ("rule", "weid")
MOST_TABLES = 200
MOST_OFFSET = 10
LONGEST_TITLE = 120
LONGEST_URL = 300

_REPEATED_FLAGS = {"only": "--only", "fonts": "--font"}
# A computer's locale or saved defaults may change these, so a command line always spells them out.
_ALWAYS_SPELT = ("paper", "duplex", "lang")


@dataclass(frozen=True, kw_only=True)
class PrintOptions:
    """How to print, whatever the games and tables."""

    paper: PaperName = "a4"
    size: GlyphSize = "medium"
    duplex: Duplex = "none"
    back_offset: tuple[float, float] = (0, 0)
    mono: bool = False
    round_chips: bool = False
    only: tuple[Kind, ...] = ()
    title: str = ""
    url: str = ""
    fonts: tuple[Path, ...] = ()
    lang: str = "en"

    def __post_init__(self) -> None:
        self._set("only", _several(self.only))
        self._set("fonts", tuple(map(Path, _several(self.fonts))))
        self._set("back_offset", tuple(map(float, self.back_offset)))
        self._set("title", _text("--title", self.title, LONGEST_TITLE))
        _choice("--paper", self.paper, PAPERS)
        _choice("--size", self.size, get_args(GlyphSize))
        _choice("--duplex", self.duplex, get_args(Duplex))
        _choice("--lang", self.lang, languages())
        for kind in self.only:
            _choice("--only", kind, get_args(Kind))
        if len(self.back_offset) != 2 or not all(abs(mm) <= MOST_OFFSET for mm in self.back_offset):
            raise WprintError(
                _(
                    "--back-offset takes two lengths of up to {most} mm, such as 1.5,-2.",
                    most=MOST_OFFSET,
                )
            )
        if self.url and not _is_address(self.url):
            raise WprintError(
                _(
                    "--url takes a whole address of up to {most} characters, "
                    "starting with http:// or https://.",
                    most=LONGEST_URL,
                )
            )

    def _set(self, name: str, value: object) -> None:
        object.__setattr__(self, name, value)


@dataclass(frozen=True, kw_only=True)
class KitOptions(PrintOptions):
    """A kit for so many like tables. Each field is the option of `wprint kit` of that name."""

    games: tuple[str, ...] = DEFAULT_GAMES
    players: int | None = None
    names: tuple[str, ...] = ()
    keeper: str = ""
    tables: int = 1
    chips: int | None = None
    turn_seconds: int | None = None
    battle_seconds: int | None = None
    markers: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self._set("games", tuple(map(str, _several(self.games))) or DEFAULT_GAMES)
        names = split_names(self.names) if isinstance(self.names, str) else self.names
        if isinstance(self.names, str) and self.names.strip() and not names:
            raise WprintError(_("--names holds no name. Write them like this: “Ana, Ben, Cleo”."))
        self._set("names", tuple(filter(None, (_text("--names", n, limits.NAME) for n in names))))
        self._set("keeper", _text("--keeper", self.keeper, limits.NAME))
        _number("--tables", self.tables, 1, MOST_TABLES)
        _number("--chips", self.chips, limits.FEWEST_CHIPS, limits.MOST_CHIPS)
        _number("--turn-seconds", self.turn_seconds, 1, limits.CLOCK_SECONDS)
        _number("--battle-seconds", self.battle_seconds, 1, limits.CLOCK_SECONDS)
        if self.markers is not None:
            _choice("--markers", self.markers, (MARKERS, HOUSE_MARKERS))
        if self.names and self.players not in (None, len(self.names)):
            raise WprintError(_("--players and --names disagree. Give just one of them."))

    @property
    def house(self) -> dict[str, int]:
        """The house options that are set, named as a table names them."""
        names = ("chips", "turn_seconds", "battle_seconds", "markers")
        return {name: value for name in names if (value := getattr(self, name)) is not None}

    def command(self) -> str:
        """The command line that gives the same file."""
        words = ["wprint", "kit", *self._arguments()]
        if os.name == "nt":
            from subprocess import list2cmdline

            return list2cmdline(words)
        return shlex.join(words)

    def _arguments(self) -> Iterator[str]:
        if self.games != DEFAULT_GAMES:
            yield from self.games
        for field in fields(self):
            name, value = field.name, getattr(self, field.name)
            flag = "--" + name.replace("_", "-")
            spelt = name in _ALWAYS_SPELT or (name == "back_offset" and self.duplex != "none")
            if name == "games" or (value == field.default and not spelt):
                continue
            if name in _REPEATED_FLAGS:
                yield from (word for each in value for word in (_REPEATED_FLAGS[name], str(each)))
            elif name == "names":
                yield from (flag, ", ".join(map(_escaped, value)))
            elif name == "back_offset":
                yield from (flag, offset_text(value))
            else:
                yield from (flag,) if value is True else (flag, str(value))


def split_names(text: str) -> tuple[str, ...]:
    """`Ana, Ben`, or a name a line. A backslash keeps a comma inside a name."""
    names = (tidy(name.replace("\\,", ",")) for name in re.split(r"(?<!\\),|\n", text))
    return tuple(filter(None, names))


def _escaped(name: str) -> str:
    """As `split_names` reads it. A final backslash must not touch the comma that follows."""
    return name.replace(",", "\\,") + (" " if name.endswith("\\") else "")


def offset_text(offset: tuple[float, float]) -> str:
    return "{:g},{:g}".format(*offset)


def _several(value: str | Path | Iterable[str | Path]) -> tuple[str | Path, ...]:
    return (value,) if isinstance(value, str | Path) else tuple(value)


def _is_address(url: str) -> bool:
    shaped = re.fullmatch(r"https?://[^\s/]\S*", url, re.IGNORECASE)
    return bool(shaped) and url.isprintable() and len(url.encode()) <= LONGEST_URL


def _text(flag: str, text: str, longest: int) -> str:
    if len(text := tidy(text)) > longest:
        raise WprintError(
            _(
                "“{text}…” is too long for {flag}. Shorten it to {most} characters.",
                text=text[:30],
                flag=flag,
                most=longest,
            )
        )
    return text


def _choice(flag: str, value: object, choices: Collection[object]) -> None:
    if value not in choices:
        raise WprintError(
            _(
                "{flag} cannot be “{value}”. Choose from {choices}.",
                flag=flag,
                value=value,
                choices=", ".join(map(str, choices)),
            )
        )


def _number(flag: str, value: int | None, least: int, most: int) -> None:
    if value is not None and not (isinstance(value, int) and least <= value <= most):
        raise WprintError(
            _("{flag} takes a number from {least} to {most}.", flag=flag, least=least, most=most)
        )
