"""Tables, moves, logs and the event stream, as a program uses them."""

import csv
import io
import time

import pytest

from tests.companion.wire import NOTE, PILOT, next_view, refusal
from tests.support.random_games import random_moves
from tests.support.samples import sample, trimmed
from tests.support.server import NAMES, wprint

PROPOSAL = {"type": "propose", "seat": 0, "word": "eagle", "bet": 1}


@pytest.mark.parametrize("game", ["rule", "weid"])
def test_a_sample_game_plays_as_written_with_each_player_on_their_own_token(app, game):
    table, seq = app.table(**sample(game)["table"]), 0
    players = [table.sit(seat, by=None) for seat in range(4)]
    for step in sample(game)["steps"]:
        move = step["move"]
        by = players[move["seat"]] if "seat" in move and move["type"] != "award" else table.token
        reply = table.send(move, by)
        if step.get("refused"):
            assert refusal(reply)[0] == 409, move
        else:
            seq += 1
            assert reply.json()["seq"] == seq
            assert trimmed(table.view(None), step["view"]) == step["view"], move
        assert table.view()["seq"] == seq


@pytest.mark.parametrize(
    ("game", "seats"), [("rule", 4), ("weid", 4), ("tomb", 4), ("bloc", 5), ("timer", 0)]
)
def test_every_view_has_the_common_fields(app, game, seats):
    names = [f"Player {number}" for number in range(seats)]
    table, began = app.table(game, names), time.time() * 1000 - 1
    moves = random_moves(game, seed=1, seats=seats, length=25)
    for seq, view in enumerate([table.view(None), *map(table.play, moves)]):
        assert (view["code"], view["game"], view["seq"]) == (table.code, game, seq)
        assert [player["name"] for player in view["players"]] == names
        assert began <= view["now"] <= time.time() * 1000
        if clock := view["clock"]:
            assert set(clock) == {"name", "running", "ends_at", "remaining_ms"}
            assert (clock["ends_at"] is not None) == clock["running"]


def test_the_time_is_the_servers_in_milliseconds(app):
    before = time.time() * 1000 - 1
    assert before <= app.ask("GET", "/api/time").json()["now"] <= time.time() * 1000


def test_a_code_is_read_in_any_case(app):
    table = app.table()
    assert app.ask("GET", f"/api/tables/{table.code.lower()}").json()["code"] == table.code
    assert app.ask("GET", f"/join?code=+{table.code.lower()}+").headers["Location"] == table.path


def test_a_clock_pauses_resumes_and_is_extended(app):
    table = app.table("timer", [], seconds=600)
    assert table.view()["clock"]["remaining_ms"] == 600_000
    ends_at = table.play({"type": "start"})["clock"]["ends_at"]
    table.play(NOTE)
    assert table.play({"type": "extend", "seconds": 30})["clock"]["ends_at"] == ends_at + 30_000
    paused = table.play({"type": "pause"})["clock"]
    assert table.view()["clock"] == paused
    view = table.play({"type": "resume"})
    assert view["clock"]["ends_at"] == view["now"] + view["clock"]["remaining_ms"]


def test_a_move_sent_again_is_applied_once_whatever_has_happened_since(app):
    table, move = app.table(), {**PILOT, "id": "first", "after": 0}
    assert table.play(move, move)["seq"] == 1
    view = table.play({"type": "undo"}, move)
    assert (view["seq"], view["phase"]) == (2, "ready")


def test_an_id_counts_within_one_token(app):
    table, move = app.table(), {**NOTE, "id": 7}
    table.play(move)
    assert table.play(move, move, by=table.sit(0))["seq"] == 2


def test_the_id_of_a_refused_move_is_not_used_up(app):
    table, move = app.table(), {**PROPOSAL, "id": "x"}
    assert table.send(move).status_code == 409
    assert table.play(PILOT, move)["seq"] == 2


def test_a_move_meant_for_an_earlier_moment_is_refused(app):
    table = app.table()
    table.play(PILOT)
    assert refusal(table.send({**PROPOSAL, "after": 0})) == (409, "moved_on")
    assert refusal(table.send({**PROPOSAL, "after": 0, "force": True})) == (409, "moved_on")
    assert table.play({**PROPOSAL, "after": 1})["seq"] == 2


def test_force_overcomes_only_a_soft_refusal_and_the_log_says_so(app):
    table, repeat = app.table(), {**PROPOSAL, "word": "Sparrow"}
    table.play({**PILOT, "force": True})
    assert table.send(repeat).json()["error"]["soft"] is True
    assert table.send({**repeat, "bet": 99, "force": True}).json()["error"]["soft"] is False
    table.play({**repeat, "force": True})
    assert [row["forced"] for row in table.ask("GET", "/log.json").json()["moves"]] == [False, True]


@pytest.mark.parametrize(
    ("move", "by", "expected"),
    [
        ({"type": "dance"}, "keeper", (400, "unknown_move")),
        ({}, "keeper", (400, "unknown_move")),
        ({**PROPOSAL, "seat": 4}, "keeper", (400, "unknown_seat")),
        ({**PROPOSAL, "colour": "red"}, "keeper", (400, "unknown_field")),
        ({"type": "propose", "seat": 0}, "keeper", (400, "missing_field")),
        ({**PROPOSAL, "bet": "1"}, "keeper", (400, "bad_value")),
        ({**PROPOSAL, "after": "1"}, "keeper", (400, "bad_value")),
        ({**PROPOSAL, "force": 1}, "keeper", (400, "bad_value")),
        ([PROPOSAL], "keeper", (400, "bad_json")),
        (PROPOSAL, "nobody", (401, "no_token")),
        (PROPOSAL, "stranger", (401, "wrong_token")),
        (PROPOSAL, "east", (403, "not_your_seat")),
        ({"type": "award", "seat": 1}, "east", (403, "keeper_only")),
        ({"type": "undo", "force": True}, "east", (403, "keeper_only")),
        ({"type": "resume"}, "keeper", (409, "clock_running")),
    ],
)
def test_a_refusal_has_its_status_and_changes_nothing(app, move, by, expected):
    table = app.table()
    tokens = {"keeper": table.token, "east": table.sit(1), "stranger": "x" * 32, "nobody": None}
    table.play(PILOT)
    assert refusal(table.send(move, tokens[by])) == expected
    assert table.view()["seq"] == 1


@pytest.mark.parametrize(
    "wrong",
    [
        {"game": "chess"},
        {"game": "../templates/games/tomb.toml"},
        {"game": None},
        {"game": "timer"},
        {"players": ["Alone"]},
        {"players": ["North", " "]},
        {"players": "North, East"},
        {"options": {"colour": "red"}},
        {"options": {"chips": "20"}},
        {"lang": "tlh"},
        {"keeper": True},
    ],
)
def test_a_table_that_makes_no_sense_is_refused(app, wrong):
    reply = app.ask("POST", "/api/tables", json={"game": "rule", "players": NAMES, **wrong})
    assert refusal(reply)[0] == 400


def test_a_wrong_address_or_method_is_an_error_of_the_same_shape(app):
    assert refusal(app.ask("GET", "/api/tables/AAAAA")) == (404, "no_such_table")
    assert refusal(app.ask("GET", "/api/nothing")) == (404, "not_found")
    listing = app.ask("GET", "/api/tables")
    assert refusal(listing) == (405, "method_not_allowed")
    assert "POST" in listing.headers["Allow"]


def test_the_log_keeps_who_did_what_and_what_was_taken_back(app):
    table = app.table(chips=9)
    north = table.sit(0)
    table.play(PILOT)
    table.play(PROPOSAL, by=north)
    table.play({"type": "undo"})
    log = table.ask("GET", "/log.json", None).json()
    assert set(log) == {"format", "game", "players", "options", "moves"}
    assert (log["game"], log["players"], log["options"]["chips"]) == ("rule", NAMES, 9)
    assert [(row["seq"], row["by"], row["undone"], row["move"]) for row in log["moves"]] == [
        (1, "keeper", False, PILOT),
        (2, 0, True, PROPOSAL),
        (3, "keeper", False, {"type": "undo"}),
    ]
    sheet = table.ask("GET", "/log.csv", None).content.decode("utf-8-sig")
    assert [row["seq"] for row in csv.DictReader(io.StringIO(sheet))] == ["1", "2", "3"]


def test_the_stream_sends_the_view_at_once_and_on_each_change_and_pings(server):
    table = server.table()
    with table.events(by=None) as events:
        assert next_view(events)["seq"] == 0
        table.sit(2)
        assert next_view(events)["players"][2]["taken"]
        answer = table.play(PILOT)
        streamed = next_view(events)
        assert streamed["clock"]["ends_at"] == answer["clock"]["ends_at"]
        assert {**streamed, "now": 0, "clock": 0} == {**answer, "now": 0, "clock": 0}
        server.table().play(PILOT)
        name, data = next(events)
        assert (name, set(data)) == ("ping", {"now"})


def test_the_stream_ends_when_a_command_deletes_its_table(server):
    table = server.table()
    with table.events() as events:
        next_view(events)
        wprint("delete", table.code, "--data", server.data, input="y\n").check_returncode()
        with pytest.raises(AssertionError, match="ended"):
            next_view(events)
    assert refusal(table.send(NOTE)) == (404, "no_such_table")


def test_a_freed_seats_stream_ends(app):
    table = app.table()
    with table.events(by=table.sit(0)) as events:
        next_view(events)
        table.ask("DELETE", "/seats/0")
        with pytest.raises(AssertionError, match="ended"):
            next_view(events)
