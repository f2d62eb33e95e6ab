"""What a leader chose for a workshop. Every later print and round uses it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from msgspec import Meta

from wprint.catalogue import Listing
from wprint.i18n import N_
from wprint.kit.option_kinds import Url
from wprint.kit.options import DEFAULT_GAMES, PrintOptions
from wprint.workshop.timed_plan import PERIODS_WITHIN, Step, our_plan

# Those of every game, since a later round may play another.
ALL_HOUSE_OPTIONS = {
    name: option for game in DEFAULT_GAMES for name, option in Listing(game).options.items()
}
POCKET = Url(
    N_("With no network: the pocket site’s address"),
    help=N_("The pocket site’s address: each join card sets its table up on one phone."),
    hint=N_("Each join card then sets its table up on its keeper’s phone."),
    metavar="URL",
    name="pocket",
    default="",
    limits=Meta(max_length=300),
)


@dataclass(frozen=True)
class WorkshopChoices:
    printing: PrintOptions
    house: Mapping[str, Any] = field(default_factory=dict)
    table_size: int | None = None
    plan: tuple[Step, ...] = ()
    pocket: str = ""

    def with_our_plan(self, name: str, game: Listing) -> "WorkshopChoices":
        """In the current language. *weid- is shortened to fit, unless a length is chosen."""
        house = {"periods": PERIODS_WITHIN[name], **self.house}
        return replace(self, plan=our_plan(game.family, name), house=house)

    def house_for(self, game: Listing) -> dict[str, Any]:
        """Without the options that this game does not have."""
        return {name: value for name, value in self.house.items() if name in game.options}
