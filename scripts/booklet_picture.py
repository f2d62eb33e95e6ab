"""Redraws docs/images/booklet.png from the two sample games: python scripts/booklet_picture.py"""

import json
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

from tests.support.signs import sample_signs
from wprint.booklet.job import BookletTable, booklet
from wprint.catalogue import find
from wprint.games.log import Log
from wprint.games.parsing import parse_move
from wprint.games.viewer import KEEPER

ROOT = Path(__file__).parents[1]
NOON = 1_800_014_400_000  # the same day in nearly every time zone
PAGES = {"rule": (0, 1), "weid": (0, 1)}
GAP = 24


def sample(game: str) -> BookletTable:
    played = json.loads((ROOT / "tests/games/samples" / f"{game}.json").read_text("utf-8"))
    names, listing = tuple(played["table"]["players"]), find(game)
    log = Log.begin(listing.game(len(names), {}))
    for step in played["steps"]:
        if not step.get("refused"):
            log = log.apply(log.check(parse_move(step["move"], log.known_moves), KEEPER, NOON))
    return BookletTable("KXQM", listing, names, log, NOON, pictures=sample_signs())


def main() -> None:
    pages = []
    for game, numbers in PAGES.items():
        pdf = pypdfium2.PdfDocument(booklet([sample(game)]))
        pages += [ImageOps.expand(pdf[n].render().to_pil(), 1, "#b9b2a6") for n in numbers]
    width, height = pages[0].size
    picture = Image.new("RGB", (GAP + (width + GAP) * len(pages), height + 2 * GAP), "#efeae0")
    for index, page in enumerate(pages):
        picture.paste(page, (GAP + (width + GAP) * index, GAP))
    picture.save(ROOT / "docs/images/booklet.png", optimize=True)


if __name__ == "__main__":
    main()
