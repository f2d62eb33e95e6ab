"""Two whole games, move by move, with the view expected after each."""

import json
from pathlib import Path

from wprint.catalogue import RULES_VERSION, find
from wprint.games.log import Log
from wprint.games.parsing import parse_move
from wprint.games.viewer import KEEPER

START = 1_800_000_000_000
PARLOUR = Path(__file__).parents[1] / "games" / "samples" / "parlour.toml"


def sample(game, version=RULES_VERSION):
    name = "rule-version-2" if game == "rule" and version > 1 else game
    path = Path(__file__).parents[1] / "games" / "samples" / f"{name}.json"
    return json.loads(path.read_text(encoding="utf-8"))


def accepted_moves(game):
    return [step["move"] for step in sample(game)["steps"] if not step.get("refused")]


def begin(game, seats=4, version=RULES_VERSION, **options):
    return Log.begin(find(game).game(seats, options, version))


def play(log, *moves, viewer=KEEPER, now=None, force=False):
    """The log after these moves, a second apart unless `now` is given."""
    for sent in moves:
        move = parse_move(sent, log.known_moves)
        at = START + 1000 * log.seq if now is None else now
        log = log.apply(log.check(move, viewer, at, force=force, or_words=("or",)))
    return log


def trimmed(found, expected):
    """`found`, cut down to the fields that `expected` has, so that the two can be compared."""
    if isinstance(expected, dict) and isinstance(found, dict):
        return {key: trimmed(found[key], expected[key]) for key in expected if key in found}
    if isinstance(expected, list) and isinstance(found, list) and len(found) == len(expected):
        return [trimmed(*pair) for pair in zip(found, expected, strict=True)]
    return found


def cyrillic_parlour():
    """For a file picker: that game under a Russian name, as an old Windows editor saves it."""
    text = PARLOUR.read_text(encoding="utf-8").replace("Parlour", "Старая гостиная")
    return {"name": PARLOUR.name, "mimeType": "text/plain", "buffer": text.encode("cp1251")}
