"""Seeded random games of every family, played once and shared between tests."""

import random
from dataclasses import replace
from functools import cache
from itertools import islice

from tests.games.table import PARLOUR, Table
from tests.support.random_games import random_play

SETTINGS = {
    "rule": ("rule", 4, {}),
    "rule for two": ("rule", 2, {"chips": 5, "turn_seconds": 30, "battle_seconds": 5}),
    "rule for ten": ("rule", 10, {"chips": 3}),
    "weid": ("weid", 4, {}),
    "weid with 40": ("weid", 4, {"markers": 40, "turn_over": True}),
    "weid on paper": ("weid", 4, {"words": False}),
    "weid, short": ("weid", 4, {"periods": 2, "letters": ["SL", "AO"]}),
    "tomb": ("tomb", 3, {}),
    "parlour": (PARLOUR, 3, {}),
    "timer": ("timer", 0, {"seconds": 60}),
}
SEEDS = range(4)
LENGTH = 130


@cache
def played(setting, seed):
    """The table at the start, and after each move."""
    game, seats, options = SETTINGS[setting]
    table = Table.of(game, seats, **options)
    steps = islice(random_play(table.listing.family, table.log, random.Random(seed)), LENGTH)
    return [table, *(replace(table, log=log, now=log.last.entry.at) for _, log in steps)]


def every_moment(setting):
    return [table for seed in SEEDS for table in played(setting, seed)]
