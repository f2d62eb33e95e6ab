"""A page that has followed a game shows what a freshly opened one would."""

import re
from contextlib import closing

import msgspec
import pytest

from companion import play, seats, tokens, wallclock
from companion.network import Site
from companion.services import Services
from companion.store.database import Database
from companion.table import Facts
from companion.web import layouts
from companion.web.access import Visit
from companion.web.app import create_app
from companion.web.feeds import PageFeed
from companion.web.scene import Scene
from tests.support.random_games import random_moves
from wprint.catalogue import find
from wprint.games.viewer import KEEPER

GAMES = [
    ("rule", 4, {}),
    ("weid", 4, {"turn_over": True}),
    ("weid", 4, {"words": False}),
    ("tomb", 3, {}),
    ("generique", 3, {}),
    ("timer", 0, {}),
]
KEEPERS, PLAYERS, NOBODYS = map(tokens.hashed, ("keeper", "player", "nobody"))
# A running clock's face, and the revision that makes a list load again.
PASSING = re.compile(r'(role="timer"[^>]*>)[\d:]+|(\?v=)\d+"')


@pytest.mark.parametrize(("game", "size", "options"), GAMES)
def test_no_region_goes_stale(tmp_path, game, size, options):
    with closing(Database(tmp_path)) as database:
        services = Services(database, Site("127.0.0.1", 1))
        templates, tables, listing = create_app(services).jinja_env, services.tables, find(game)
        facts = Facts(
            game=game,
            game_file=listing.source,
            options=options,
            lang="en",
            created_at=wallclock.now(),
            players=tuple("ABCD"[:size]),
        )
        code = play.start_table(tables, facts, {KEEPERS: KEEPER}).code
        regions = layouts.phone(listing.family)
        pages = {
            who: (PageFeed(services, Visit(tables.get(code), who, False), templates, regions), {})
            for who in (KEEPERS, PLAYERS, NOBODYS)
        }
        besides = {
            3: lambda: seats.take_seat(tables, code, 1, KEEPERS, PLAYERS),
            25: lambda: seats.rename(tables, code, 0, "Zoë"),
            30: lambda: tables.set_picture(tables.get(code), "glyph-1", b"picture"),
            35: lambda: services.room.change(message="Five minutes"),
            40: lambda: tables.amend(code, locked=False),
            45: lambda: seats.hand_over(tables, code, 2, PLAYERS),
        }
        for number, move in enumerate(random_moves(game, 1, seats=size, options=options)):
            play.make_move(tables, code, KEEPERS, move)
            if size and number in besides:
                besides[number]()
            table = tables.get(code)
            for who, (feed, shown) in pages.items():
                shown.update(msgspec.json.decode(feed.news().partition(b"data: ")[2])["regions"])
                scene = Scene(table, table.viewer(who), services.room.state)
                for region in regions:
                    followed, fresh = shown[region.name], region.html(templates, scene)
                    assert PASSING.sub("", followed) == PASSING.sub("", fresh), (region.name, move)
