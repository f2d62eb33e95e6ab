"""Tables put straight into a data folder, and photos for them."""

import io
import random
from dataclasses import replace

from PIL import Image

from companion.documents import exports
from companion.documents.pictures import is_prepared
from companion.model.table import TableInfo
from companion.store import rows
from tests.support.samples import START, play
from tests.support.server import NAMES
from wprint.catalogue import find


def stored(tables, game, moves=(), players=NAMES, pictures=(), **info):
    listing = find(game)
    info = {"lang": "en", "created_at": START, **info}
    table = tables.draft(
        TableInfo(game=listing.id, game_file=listing.source, players=tuple(players), **info)
    )
    log = table.log
    for move in moves:
        sent = {name: value for name, value in move.items() if name != "force"}
        log = play(log, sent, force="force" in move)
    tables.add(
        [replace(table, log=log)], lambda db: rows.write_pictures(db, table.code, dict(pictures))
    )
    return tables.get(table.code)


def checked(data, name):
    return exports.checked(data, name, is_prepared)


def saved(image, kind="JPEG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def photo(colour="red", size=(64, 48)):
    return saved(Image.new("RGB", size, colour))


def noise(width, height, seed=0):
    """The hardest picture to compress."""
    return Image.frombytes(
        "RGB", (width, height), random.Random(seed).randbytes(width * height * 3)
    )
