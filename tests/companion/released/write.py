"""Writes a released version's fixtures, once: `python -m tests.companion.released.write FOLDER`.

A real server plays the games. `expected.json` holds the tokens, and what each one was shown.
"""

import hashlib
import json
import shutil
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.services.library import GameLibrary
from companion.store.database import FILE_NAME, Database
from tests.companion.stored import photo
from tests.support.random_games import random_moves
from tests.support.samples import accepted_moves
from tests.support.server import Server, wprint
from wprint.catalogue import find

PARLOUR = Path(__file__).parents[2] / "games" / "samples" / "parlour.toml"
RETRIED = {"type": "note", "text": "Déjà vu", "id": "sent twice"}


def main(folder):
    if folder.exists():
        sys.exit(f"{folder} exists. Released fixtures never change: give a new version’s folder.")
    with TemporaryDirectory() as scratch:
        data, made = Path(scratch, "data"), Path(scratch, "made")
        made.mkdir()
        with Server(data) as server:
            with closing(Database(data)) as database:
                GameLibrary(database).add(find(PARLOUR))
            expected = {name: _seen(*played) for name, played in _tables(server)}
        for name, table in expected.items():
            file = made / f"{name}-table.json"
            wprint("export", table["code"], "-o", file, "--data", data).check_returncode()
        shutil.copy(data / FILE_NAME, made)
        lines = ",\n".join(f'"{name}": {json.dumps(table)}' for name, table in expected.items())
        (made / "expected.json").write_text(f"{{\n{lines}\n}}\n")
        shutil.copytree(made, folder)


def _tables(server):
    paper = {"words": False, "markers": 40}
    games = {
        "rule": (server.table(pilot_words="sparrow, mill pond"), accepted_moves("rule")),
        "weid": (server.table("weid"), accepted_moves("weid")),
        "mid-game": (server.table(chips=12), random_moves("rule", 1, seats=4, **_short(chips=12))),
        "paper": (server.table("weid", **paper), random_moves("weid", 1, **_short(**paper))),
        "file": (server.table("parlour"), random_moves(PARLOUR, 1, seats=4, **_short())),
        "timer": (server.table("timer", []), [{"type": "start"}, {"type": "extend", "seconds": 9}]),
    }
    games["weid"][0].play(games["weid"][1].pop(0))
    games["weid"][0].ask("PUT", "/pictures/glyph-1", content=photo()).raise_for_status()
    for name, (table, moves) in games.items():
        seats = range(len(table.view()["players"]))[:2]
        tokens = {"keeper": table.token, **{f"seat {seat}": table.sit(seat) for seat in seats}}
        table.play(*moves)
        table.play(RETRIED, by=tokens.get("seat 1", table.token))
        yield name, (table, {**tokens, "spectator": None})


def _short(**options):
    return {"options": options, "length": 30}


def _seen(table, tokens):
    picture = table.ask("GET", "/pictures/glyph-1")
    return {
        "code": table.code,
        "tokens": tokens,
        "views": {role: timeless(table.view(token)) for role, token in tokens.items()},
        "log": table.ask("GET", "/log.json", by=None).json(),
        "picture": hashlib.sha256(picture.content).hexdigest() if picture.is_success else None,
    }


def timeless(view):
    """Without what changes as time passes."""
    del view["now"]
    if view["clock"] and view["clock"]["running"]:
        del view["clock"]["remaining_ms"]
    return view


if __name__ == "__main__":
    main(Path(sys.argv[1]))
