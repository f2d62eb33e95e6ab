"""A later change of a ruling cannot alter a stored game."""

import msgspec
import pytest

from tests.games.frozen import digest, stored_games
from tests.games.table import refused
from tests.support.samples import START
from wprint.catalogue import RULES_VERSION, Listing, find
from wprint.games.log import Entry, Log
from wprint.games.refusal import Malformed

CHANGED = """\
Move {seq} of the stored game “{setting}” no longer leads where it did in rules version {version}:
    {move}
People’s tables are stored as moves, so this change would rewrite their games. Leave version
{version} as it was. Give the changed ruling a new case in wprint/games/editions.py, raise
RULES_VERSION in wprint/catalogue.py, and freeze the new version with
`python -m tests.games.frozen`. Never write an old record again."""

GAMES = [
    pytest.param(version, table, rows, id=f"{version}-{table['setting']}")
    for version in range(1, RULES_VERSION + 1)
    for table, rows in stored_games(version)
]


@pytest.mark.parametrize(("version", "table", "rows"), GAMES)
def test_a_stored_game_replays_as_it_was_played(version, table, rows):
    listing = Listing(table["game"], table["source"])
    log = Log.begin(listing.game(table["seats"], table["options"], version))
    kinds = {kind.__struct_config__.tag: kind for kind in log.known_moves + log.game.choices}
    for seq, (at, move, choice, expected) in enumerate(rows, 1):
        made, chosen = (m and msgspec.convert(m, kinds[m["type"]]) for m in (move, choice))
        log = log.apply(Entry(seq, START + at, "keeper", made, choice=chosen))
        if digest(listing.family, log) != expected:
            pytest.fail(CHANGED.format(seq=seq, move=move, version=version, **table))


def test_the_record_of_the_current_version_holds_every_move_of_every_family():
    made, known = set(), set()
    for table, rows in stored_games(RULES_VERSION):
        listing = Listing(table["game"], table["source"])
        game = listing.game(table["seats"], table["options"])
        known |= {(listing.family, kind.__struct_config__.tag) for kind in game.moves}
        made |= {(listing.family, move["type"]) for _, move, _, _ in rows}
    assert known - made == set()


def test_a_table_from_a_later_version_is_refused():
    with refused("unknown_rules", Malformed):
        find("rule").game(4, {}, RULES_VERSION + 1)
