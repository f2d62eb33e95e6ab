"""The rule cards' texts, which paper and phones both show. They live in templates/cards/."""

import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any

from wprint.data import TEMPLATES
from wprint.games.options import Options
from wprint.i18n import _, pgettext
from wprint.wording.house import house_values


@dataclass(frozen=True)
class Paragraph:
    text: str
    ruling: bool = False  # this kit's decision, where the author is silent
    lead: str = ""  # the opening words of `text`, to be set in bold

    @property
    def rest(self) -> str:
        """What follows the lead."""
        return self.text.removeprefix(self.lead)


@dataclass(frozen=True)
class Card:
    title: str
    paragraphs: tuple[Paragraph, ...]


def cards(family: str, house: Options, version: int) -> dict[str, Card]:
    """The cards of `rule` or `weid` in reading order, for a table's options and rules."""
    numbers = house_values(house)
    found = {}
    for key, card in _source(family)["cards"].items():
        texts = (
            t for t in card["text"] if isinstance(t, str) or version in t.get("versions", [version])
        )
        found[key] = Card(_(card["title"]), tuple(_paragraph(text, numbers) for text in texts))
    return found


def pilot_words() -> tuple[str, ...]:
    """Words for a croupier to start a series with."""
    return tuple(word.strip() for word in _(_source("rule")["pilot_words"]).split(","))


def corner_name(corner: str) -> str:
    return {
        "concrete": pgettext("corner", "concrete"),
        "modifier": pgettext("corner", "modifier"),
        "abstract": pgettext("corner", "abstract"),
        "active": pgettext("corner", "active"),
    }[corner]


def _paragraph(entry: str | dict[str, str], numbers: dict[str, object]) -> Paragraph:
    text = _(entry if isinstance(entry, str) else entry["ruling"], **numbers)
    lead = text.split("**")[1] if text.startswith("**") else ""
    return Paragraph(text.replace("**", ""), ruling=not isinstance(entry, str), lead=lead)


@cache
def _source(family: str) -> dict[str, Any]:
    return tomllib.loads((TEMPLATES / "cards" / f"{family}.toml").read_text(encoding="utf-8"))
