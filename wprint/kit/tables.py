"""The tables that a kit is for, and what goes into each one's box."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from wprint.catalogue import PRINTABLE, RULES_VERSION, Family, Listing, find
from wprint.errors import WprintError
from wprint.i18n import _
from wprint.kit.options import KitOptions, PrintOptions
from wprint.pieces.contents import GameBox, PieceGroup, TableSetup, dotted
from wprint.pieces.join_card import JoinCard
from wprint.pieces.rule.box import rule_box
from wprint.pieces.talk.box import talk_box
from wprint.pieces.weid.box import weid_box
from wprint.text import told_apart

_BOXES: dict[Family, Callable[[TableSetup], GameBox]] = {
    "rule": rule_box,
    "weid": weid_box,
    "talk": talk_box,
}


@dataclass(frozen=True)
class TableKit:
    game: Listing
    names: tuple[str, ...]  # one for each seat; empty where it is not known
    keeper: str = ""  # the name of a keeper who holds no seat
    label: str = ""  # such as `Table 3`
    code: str = ""  # with a code or an address, the table gets a join card
    url: str = ""
    house: Mapping[str, Any] = field(default_factory=dict)  # the table's options
    rules_version: int = RULES_VERSION

    def box(self, options: PrintOptions) -> GameBox:
        """Return this table's pieces, keeping only the kinds in `options.only` if that is set."""
        game = self.game
        if game.family not in _BOXES:
            raise WprintError(
                _(
                    "{game} has nothing to print. Choose {games}, or give a .toml game file.",
                    game=game.title,
                    games=", ".join(PRINTABLE),
                )
            )
        table = TableSetup(
            title=game.title,
            credit=game.credit,
            spec=game.spec,
            house=game.house(self.house),
            rules_version=self.rules_version,
            names=told_apart(self.names),
            keeper_title=game.keeper_title,
            keeper=self.keeper,
            occasion=dotted(options.title, self.label),
            glyph_size=options.size,
            two_sided=options.duplex != "none",
            round_chips=options.round_chips,
        )
        box = _BOXES[game.family](table)
        groups = list(box.groups)
        if self.code or self.url:
            card = JoinCard(box.theme, dotted(self.label, game.title), self.code, self.url)
            after_rules = next(index for index, group in enumerate(groups) if group.on_card) + 1
            groups.insert(after_rules, PieceGroup("join", _("The join card"), [card], on_card=True))
        return box._replace(
            groups=[group for group in groups if group.kind in (options.only or [group.kind])]
        )


def tables_for(options: KitOptions) -> list[TableKit]:
    games = list(dict.fromkeys(map(find, options.games)))
    seated = [(game, _seats(game, options, alone=len(games) == 1)) for game in games]
    return [
        TableKit(
            game,
            names,
            options.keeper,
            label=_("Table {number}", number=number) if options.tables > 1 else "",
            url=options.url,
            house=options.house,
        )
        for game, names in seated
        for number in range(1, options.tables + 1)
    ]


def _seats(game: Listing, options: KitOptions, *, alone: bool) -> tuple[str, ...]:
    """Return a name for each seat, empty where it is not known.

    In a kit of several games, a game for a fixed number of players takes only the first names.
    """
    fewest, most = game.players[0], game.players[-1]
    count = len(options.names) or options.players
    if count is None or not most or (fewest == most and not alone):
        count = game.usual_players
    if count not in game.players:
        values = {"game": game.title, "fewest": fewest, "most": most, "count": count}
        raise WprintError(
            _("{game} is for {most} players, not {count}. Change the players or names.", **values)
            if fewest == most
            else _(
                "{game} is for {fewest} to {most} players, not {count}. "
                "Change the players or names, or print more tables.",
                **values,
            )
        )
    return (options.names + ("",) * count)[:count]
