"""A page that has followed a game shows what a freshly opened one would."""

import re
from functools import partial

import msgspec
import pytest

from companion.model import tokens, wallclock
from companion.model.table import TableInfo
from companion.render import layouts
from companion.render.page import PageContext
from companion.render.regions import RegionFeed
from companion.services import moves, seats
from companion.services.pictures import put_picture
from companion.services.setup import start_table
from tests.support.random_games import random_moves
from wprint.catalogue import find
from wprint.games.viewer import KEEPER

pytestmark = pytest.mark.slow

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
def test_no_region_goes_stale(app, game, size, options):
    services, templates, listing = app.services, app.flask.jinja_env, find(game)
    tables, regions = services.tables, layouts.PHONE[listing.family]
    info = TableInfo(
        game=game,
        game_file=listing.source,
        options=options,
        lang="en",
        created_at=wallclock.now(),
        players=tuple("ABCD"[:size]),
    )
    code = start_table(tables, info, {KEEPERS: KEEPER}).code

    def page_of(who):
        table = tables.get(code)
        return PageContext(table, table.viewer(who), services.room.state)

    pages = {
        who: (RegionFeed(code, partial(page_of, who), templates, regions), {})
        for who in (KEEPERS, PLAYERS, NOBODYS)
    }
    besides = {
        3: lambda: seats.take_seat(tables, code, 1, KEEPERS, PLAYERS),
        25: lambda: seats.rename(tables, code, 0, "Zoë"),
        30: lambda: game == "weid" and put_picture(tables, code, "glyph-1", b"picture", 30),
        35: lambda: services.room.change(message="Five minutes"),
        40: lambda: tables.amend(code, locked=False),
        45: lambda: seats.hand_over(tables, code, 2, PLAYERS),
    }
    for number, move in enumerate(random_moves(game, 1, seats=size, options=options)):
        moves.make_move(tables, code, KEEPERS, move)
        if size and number in besides:
            besides[number]()
        for who, (feed, shown) in pages.items():
            shown.update(
                msgspec.json.decode(feed.pending_events().partition(b"data: ")[2])["regions"]
            )
            page = page_of(who)
            for region in regions:
                followed, fresh = shown[region.name], region.html(templates, page)
                assert PASSING.sub("", followed) == PASSING.sub("", fresh), (region.name, move)
