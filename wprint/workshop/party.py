"""The people of one table, and how a list of participants becomes such parties."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from wprint.catalogue import RULES_VERSION, Listing
from wprint.errors import WprintError
from wprint.i18n import _, speaking
from wprint.kit.options import MOST_TABLES
from wprint.pocket_link import scannable_link
from wprint.text import tidy, told_apart
from wprint.workshop.roster.reader import Roster
from wprint.workshop.seating import SeatedTable, seat_people

_LONGEST_LABEL = 24


@dataclass(frozen=True)
class Member:
    name: str
    phone: bytes = field(default=b"", compare=False)  # the companion's id for their phone, if any
    id: str = ""  # theirs for the whole workshop, whatever their table, role or name


@dataclass
class Party:
    game: Listing
    label: str
    members: list[Member]  # the keeper, the other players, then the scribes
    places: int  # how many of them are not scribes
    code: str = ""
    begun: bool = False
    house: Mapping[str, Any] = field(default_factory=dict)  # its table's options
    rules_version: int = RULES_VERSION
    keeper_place: int = 0  # another only where the keeper plays too, and the table chose so

    @property
    def first_seat(self) -> int:
        """The place of the first player, which is after a keeper who holds no seat."""
        return 1 if self.game.keeper_title else 0

    @property
    def fewest_places(self) -> int:
        return self.game.players[0] + self.first_seat

    @property
    def has_room(self) -> bool:
        return not self.begun and self.places < self.game.players[-1] + self.first_seat

    @property
    def keeper(self) -> str:
        return self.members[self.keeper_place].name

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(member.name for member in self.members[self.first_seat : self.places])

    @property
    def scribes(self) -> tuple[str, ...]:
        return tuple(member.name for member in self.members[self.places :])

    @property
    def shown_names(self) -> tuple[str, ...]:
        """Each member's name, told apart as the table's own screens tell its players apart."""
        return (
            *(member.name for member in self.members[: self.first_seat]),
            *told_apart(self.players),
            *self.scribes,
        )

    def as_json(self) -> dict[str, object]:
        return {
            **({"code": self.code} if self.code else {}),
            "game": self.game.id,
            "keeper": self.keeper,
            "players": self.players,
            "scribes": self.scribes,
        }

    def role(self, place: int) -> str:
        """Return the title of the person in this place, or an empty string for a plain player."""
        if place == self.keeper_place:
            return self.game.keeper_title or _("Keeper")
        return _("Scribe") if place >= self.places else ""


def form_parties(
    roster: Roster,
    game: Listing,
    lang: str,
    *,
    table_size: int | None = None,
    shuffle: random.Random | None = None,
) -> list[Party]:
    """Seat a roster at tables of this game, labelled in `lang`, the language of the paper."""
    if not game.players[-1]:
        raise WprintError(_("{game} has no seats. Choose another game.", game=game.title))
    tables = seat_people(
        roster.people,
        game.players,
        seatless_keeper=bool(game.keeper_title),
        table_size=table_size,
        shuffle=shuffle,
    )
    if len(tables) > MOST_TABLES:
        raise WprintError(
            _(
                "That makes {count} tables, and the most is {most}. "
                "Choose larger tables, or split the list.",
                count=len(tables),
                most=MOST_TABLES,
            )
        )
    with speaking(lang):
        return [_party(table, game) for table in tables]


def card_url(address: str, code: str) -> str:
    """Return the URL for a join card's QR code. With no address it is empty: no QR code."""
    return f"{address.rstrip('/')}/t/{code}" if address else ""


def pocket_url(site: str, party: Party, lang: str) -> str:
    """Return the URL for a join card that sets this table up on the pocket site."""
    options = {**party.game.unusual(party.house), "lang": lang}
    return scannable_link(site, party.game.id, party.players, options)


def _party(table: SeatedTable, game: Listing) -> Party:
    placed = [table.keeper, *table.players] if game.keeper_title else table.players
    label = _("Table {number}", number=(table.label or str(table.number))[:_LONGEST_LABEL].strip())
    return Party(
        game, tidy(label), [Member(name) for name in (*placed, *table.scribes)], len(placed)
    )
