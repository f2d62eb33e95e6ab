"""Whether a long game, or many stored tables, slow the companion down.

    ./run python bench/growth.py

Moves are timed over HTTP, committed, with one page following the table. The long table's moves
are one round of the Rule Game, so its series, which every view holds whole, is long too.
"""

import itertools
import statistics
import tempfile
import time
import timeit
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from bench.report import report
from companion.services.tables import Tables
from companion.store.database import Database
from tests.companion.stored import stored
from tests.support.random_games import random_moves
from tests.support.server import Server, Table

SHORT, LONG, SAMPLES, STORED, STARTS = 50, 5_000, 300, 1_000, 9


def turns() -> Iterator[dict[str, Any]]:
    """Five moves a turn. The seats win in turn, so nobody runs out of chips."""
    for turn in itertools.count():
        loser, winner = turn % 4, (turn + 1) % 4
        yield {"type": "propose", "seat": loser, "word": f"loser {turn}", "bet": 1}
        yield {"type": "propose", "seat": winner, "word": f"winner {turn}", "bet": 2}
        yield {"type": "close"}
        yield {"type": "match", "seat": loser}
        yield {"type": "award", "seat": winner, "rule": f"things of kind {turn}"}


def seconds(table: Table, move: dict[str, Any], page: Iterator[tuple[str, Any]]) -> float:
    """Until the move is answered and the page has heard of it."""
    began = time.perf_counter()
    table.send(move).raise_for_status()
    next(name for name, _data in page if name == "regions")
    return time.perf_counter() - began


def long_against_short(folder: Path) -> tuple[float, float]:
    """For a move, and for an undo. A sample is a move and its undo, at each table in turn."""
    with Server(folder / "long") as server:
        short, long = server.table(), server.table()
        for table, length in ((short, SHORT), (long, LONG)):
            table.play({"type": "pilot", "word": "sparrow"}, *itertools.islice(turns(), length))
        pair = ({"type": "propose", "seat": 0, "word": "heron", "bet": 1}, {"type": "undo"})
        with (
            short.events(path=f"{short.path}/stream") as short_page,
            long.events(path=f"{long.path}/stream") as long_page,
        ):
            next(short_page), next(long_page)
            followed = ((short, short_page), (long, long_page))
            samples = [
                [seconds(table, move, page) for table, page in followed for move in pair]
                for _sample in range(SAMPLES)
            ]
    move, undo, long_move, long_undo = (
        1000 * statistics.median(c) for c in zip(*samples, strict=True)
    )
    print(f"at {SHORT} moves: a move {move:.2f} ms, an undo {undo:.2f} ms")
    print(f"at {LONG} moves: a move {long_move:.2f} ms, an undo {long_undo:.2f} ms")
    return long_move / move, long_undo / undo


def load_seconds(folder: Path, count: int) -> float:
    """To load a table with so many moves, then as many corrections, then as many undos."""
    moves = [{"type": "pilot", "word": "sparrow"}, *itertools.islice(turns(), count)]
    moves += [{"type": "annotate", "index": 0, "word": f"pilot {n}"} for n in range(count)]
    with closing(Database(folder / f"undone-{count}")) as database:
        code = stored(Tables(database), "rule", [*moves, *[{"type": "undo"}] * count]).code
        seconds = min(timeit.repeat(lambda: Tables(database).get(code), number=1, repeat=5))
    print(f"loading {count} moves, corrections and undos: {1000 * seconds:.0f} ms")
    return seconds


def start_up(data: Path) -> float:
    """Until the home page has been served."""
    began = time.perf_counter()
    with Server(data) as server:
        server.ask("GET", "/").raise_for_status()
        return time.perf_counter() - began


def full_against_empty(folder: Path) -> float:
    moves = random_moves("rule", 0, seats=4, length=20)
    for _half in range(2):  # one server takes only 600 new tables a minute
        with Server(folder / "full") as server:
            for _table in range(STORED // 2):
                server.table().play(*moves)
    runs = [(start_up(folder / "empty"), start_up(folder / "full")) for _start in range(STARTS)]
    empty, full = map(statistics.median, zip(*runs, strict=True))
    print(f"start-up: {empty:.2f} s empty, {full:.2f} s with {STORED} tables")
    return float(full / empty)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        move, undo = long_against_short(Path(folder))
        load = load_seconds(Path(folder), 3_000) / load_seconds(Path(folder), 300)
        start = full_against_empty(Path(folder))
    report(
        [
            (f"a move, at {LONG} / at {SHORT}", move, 2),
            (f"an undo, at {LONG} / at {SHORT}", undo, 2),
            ("loading, ten times the corrections and undos", load, 12),
            (f"start-up, {STORED} tables / none", start, 1.5),
        ]
    )


if __name__ == "__main__":
    main()
