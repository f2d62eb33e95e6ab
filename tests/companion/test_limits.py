"""Each limit: the most is accepted, and one more is refused."""

import json
from contextlib import ExitStack, closing
from dataclasses import replace

import pytest

from companion.model.table import TableInfo
from companion.model.tokens import hashed
from companion.server.listening import allow_many_open_files
from companion.services.tables import Tables
from companion.store.database import Database
from tests.companion.wire import (
    NOTE,
    PILOT,
    connect,
    eventually,
    read_until,
    refusal,
    reply_on,
    request,
    status_of,
)
from tests.support.samples import START, play
from tests.support.server import NAMES, Server, Table, bearer
from wprint.games.viewer import KEEPER

GLYPH = {"type": "place", "seat": 0, "word": "SOL", "meaning": "sun"}


@pytest.mark.parametrize(
    ("game", "move", "field", "most"),
    [
        ("rule", PILOT, "word", 60),
        ("rule", NOTE, "text", 2000),
        ("rule", NOTE, "id", 200),
        ("weid", GLYPH, "meaning", 120),
        ("weid", GLYPH, "story", 2000),
    ],
)
def test_text_in_a_move(server, game, move, field, most):
    table = server.table(game)
    reply = table.send({**move, field: "é" * (most + 1)})
    assert refusal(reply) == (400, "too_long")
    assert str(most) in reply.json()["error"]["message"].replace(",", "")
    assert table.play({**move, field: "é" * most})["seq"] == 1


def test_a_rule(server):
    table, move = server.table(), {"type": "annotate", "index": 1}
    table.play(PILOT, {"type": "propose", "seat": 0, "bet": 1}, {"type": "close"})
    assert refusal(table.send({**move, "rule": "é" * 301})) == (400, "too_long")
    table.play({**move, "rule": "é" * 300})


def test_a_name(server):
    table = server.table(players=["é" * 40, "East"])
    wanted = {"game": "rule", "players": ["é" * 41, "East"]}
    assert refusal(server.ask("POST", "/api/tables", json=wanted)) == (400, "too_long")
    assert refusal(table.ask("PATCH", "/seats/0", json={"name": "é" * 41})) == (400, "too_long")


@pytest.mark.parametrize(
    ("option", "bound", "beyond"),
    [("chips", 2, 1), ("chips", 1000, 1001), ("turn_seconds", 86_400, 86_401)],
)
def test_chips_and_clocks(server, option, bound, beyond):
    assert server.table(**{option: bound}).view()["options"][option] == bound
    wanted = {"game": "rule", "players": NAMES, "options": {option: beyond}}
    assert refusal(server.ask("POST", "/api/tables", json=wanted))[0] == 400


def test_a_clock_cannot_be_extended_past_a_day(server):
    table, second = server.table("timer", [], seconds=86_399), {"type": "extend", "seconds": 1}
    table.play(second)
    assert refusal(table.send(second)) == (409, "clock_too_long")


@pytest.mark.parametrize("chunked", [False, True])
def test_the_size_of_a_request(server, chunked):
    table = server.table()

    def send(size):
        body = json.dumps(NOTE).encode().ljust(size)
        return table.ask("POST", "/moves", content=iter([body]) if chunked else body)

    assert refusal(send(64 * 1024 + 1)) == refusal(send(1_000_000)) == (413, "too_large")
    assert send(64 * 1024).json()["seq"] == 1


@pytest.mark.parametrize(
    ("method", "route", "length"), [("POST", "/moves", 10**12), ("PUT", "/pictures/x", 15_000_001)]
)
def test_a_huge_body_is_refused_before_it_is_sent(server, method, route, length):
    table = server.table()
    head = request(method, table.api + route, {**bearer(table.token), "Content-Length": length})
    assert status_of(server.port, head) == 413


@pytest.mark.parametrize(
    ("depth", "code"), [(16, "unknown_field"), (17, "bad_json"), (30_000, "bad_json")]
)
def test_the_depth_of_a_request(server, depth, code):
    body = f'{{"type": "undo", "x": {"[" * (depth - 1)}{"]" * (depth - 1)}}}'
    assert refusal(server.table().ask("POST", "/moves", content=body)) == (400, code)


def test_the_size_of_a_requests_head(server):
    assert status_of(server.port, request("GET", "/api/time", {"X-Pad": "x" * 60_000})) == 200
    assert status_of(server.port, b"GET / HTTP/1.1\r\nX-Pad: ".ljust(65_537, b"x")) == 431


def test_the_size_of_a_requests_trailers(server):
    start = (
        b"POST /api/tables HTTP/1.1\r\nTransfer-Encoding: chunked\r\nExpect: 100-continue\r\n\r\n"
    )
    with connect(server.port, start) as link:
        read_until(link, b"100 Continue\r\n\r\n")
        link.sendall(b"0\r\nX-Pad: ".ljust(65_537, b"x"))
        assert reply_on(link).status == 431


def test_the_moves_at_a_table(server):
    with closing(Database(server.data)) as database:
        tables = Tables(database)
        draft = tables.draft(TableInfo(game="timer", lang="en", created_at=START))
        log = play(draft.log, *[NOTE] * 9_999)
        tables.add([replace(draft, log=log, grants={hashed("token"): KEEPER})])
    table, last = Table(server, draft.code, "token"), {**NOTE, "id": "last"}
    assert table.play(last, last)["seq"] == 10_000
    assert refusal(table.send(NOTE)) == (409, "log_full")
    assert len(table.ask("GET", "/log.json").json()["moves"]) == 10_000


@pytest.mark.slow
def test_new_tables_in_a_minute_however_they_are_started(tmp_path):
    with Server(tmp_path / "data") as server:
        table, again = server.table(), server.table()
        again.ask("POST", "/again").raise_for_status()
        for _ in range(597):
            server.table("timer", [])
        refused = (429, "too_many_tables")
        assert refusal(server.ask("POST", "/api/tables", json={"game": "timer"})) == refused
        assert refusal(table.ask("POST", "/again")) == refused
        assert server.ask("POST", "/new/timer").status_code == 429
        assert table.play(PILOT)["seq"] == 1


@pytest.mark.slow
def test_live_connections(tmp_path):
    allow_many_open_files()
    with Server(tmp_path / "data") as server, ExitStack() as stack:
        table = server.table()
        watch = request("GET", f"{table.api}/events")
        links = [stack.enter_context(connect(server.port, watch)) for _ in range(2_100)]
        replies = [stack.enter_context(reply_on(link)) for link in links]
        assert sorted(reply.status for reply in replies) == [200] * 2_000 + [429] * 100
        table.play(PILOT)
        for link, reply in zip(links, replies, strict=True):
            if reply.status == 200:
                assert any(b'"seq":1,' in line for line in reply)
            reply.close()
            link.close()
        eventually(lambda: status_of(server.port, watch) == 200)
