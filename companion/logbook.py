"""The log as one viewer may see it: in sentences, as JSON and as CSV."""

import csv
import io
import re
from dataclasses import dataclass
from datetime import datetime

import msgspec

from companion.table import Table
from wprint.games.clock import Millis
from wprint.games.moves import Move
from wprint.games.viewer import Actor, Viewer

LOG_FORMAT = 1

_COLUMNS = ("seq", "at", "by", "forced", "undone", "type", "text", "move")


@dataclass(frozen=True)
class Row:
    seq: int
    at: Millis
    by: Actor
    forced: bool
    undone: bool
    move: Move


@dataclass(frozen=True)
class Told:
    text: str
    forced: bool
    undone: bool


def told(table: Table, count: int | None = None) -> list[Told]:
    """Newest first. These sentences hold no secret, so they are the same for everyone."""
    narrator, log = table.narrator, table.log
    return [
        Told(" ".join(narrator.sentences(log, event, in_force)), event.entry.forced, not in_force)
        for event, in_force in log.latest(count)
    ]


def log_json(table: Table, viewer: Viewer) -> bytes:
    facts = table.facts
    return msgspec.json.encode(
        {
            "format": LOG_FORMAT,
            "game": facts.game,
            "players": facts.players,
            "options": facts.options,
            "moves": _rows(table, viewer),
        }
    )


def log_csv(table: Table, viewer: Viewer) -> bytes:
    """With a byte-order mark, without which Excel misreads accents."""
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(_COLUMNS)
    for row, sentence in zip(_rows(table, viewer), reversed(told(table)), strict=True):
        writer.writerow(
            [
                row.seq,
                datetime.fromtimestamp(row.at / 1000).isoformat(" ", "seconds"),
                _inert(table.facts.players[row.by] if isinstance(row.by, int) else row.by),
                int(row.forced),
                int(row.undone),
                row.move.type,
                _inert(sentence.text),
                # An apostrophe would change this JSON; an escape does not.
                msgspec.json.encode(row.move).decode().replace(";", "\\u003b"),
            ]
        )
    return sheet.getvalue().encode("utf-8-sig")


def _rows(table: Table, viewer: Viewer) -> list[Row]:
    log = table.log
    return [
        Row(
            *(event.entry.seq, event.entry.at, event.entry.by, event.entry.forced, not in_force),
            log.game.shown(event.change, log.state if in_force else None, viewer),
        )
        for event, in_force in log.history()
    ]


_FORMULA = re.compile(r"(^|[;\t\n])(?=[\s\"]*[=+\-@＝＋－＠])")


def _inert(cell: str) -> str:
    """No cell may start a formula, even where Excel splits lines on semicolons, as in France."""
    return _FORMULA.sub(r"\1'", cell)
