"""Whatever ends the server, an acknowledged move is still there, and nothing is left running."""

import os
import random
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
import pytest

from tests.companion.wire import (
    NOTE,
    PILOT,
    at_once,
    connect,
    eventually,
    read_until,
    request,
)
from tests.support.random_games import random_moves
from tests.support.server import ENVIRONMENT, Server, bearer

KILLS = 8
INTERRUPT_WORKERS = """
import signal, sys
if "--multiprocessing-fork" in sys.orig_argv:
    print("Interrupting a worker", file=sys.stderr)
    signal.raise_signal(signal.SIGINT)
"""


@pytest.fixture
def own_server(tmp_path):
    """In a process group of its own, as in a terminal."""
    with Server(tmp_path / "data", start_new_session=True) as running:
        yield running


def group(server):
    """The living processes that the server started, and itself."""
    members = []
    for file in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, _, leader = file.read_text().rpartition(") ")[2].split()[:3]
            if int(leader) == server.process.pid and state != "Z":
                members.append(file.parent.name)
    return members


class Phone:
    """Sends a game's moves, each until it is answered."""

    def __init__(self, table, moves):
        self.table, self.moves, self.acknowledged = table, moves, 0

    def play_while_the_server_lives(self, until=None):
        url, headers = self.table.server.url + self.table.api, bearer(self.table.token)
        with httpx.Client(headers=headers, timeout=60, trust_env=False, verify=False) as http:
            # The last acknowledged move again too, as if its answer had been lost.
            for number in range(max(0, self.acknowledged - 1), len(self.moves)):
                try:
                    reply = http.post(f"{url}/moves", json={**self.moves[number], "id": number})
                except httpx.TransportError:
                    return
                assert reply.status_code == 200, reply.text
                self.acknowledged = max(self.acknowledged, number + 1)
                if until and self.acknowledged >= until[0]:
                    until[1].set()


def timeless(view):
    return {name: value for name, value in view.items() if name not in ("code", "now", "clock")}


def test_games_survive_being_killed_again_and_again(own_server):
    rng = random.Random(7)
    phones = [
        Phone(own_server.table(game), random_moves(game, seed=3, seats=4, length=160))
        for game in ("rule", "weid", "tomb")
    ]
    with ThreadPoolExecutor(len(phones)) as pool:
        for _ in range(KILLS):
            moment = (
                max(phone.acknowledged for phone in phones) + rng.randint(2, 8),
                threading.Event(),
            )
            playing = [pool.submit(phone.play_while_the_server_lives, moment) for phone in phones]
            assert moment[1].wait(60)
            time.sleep(rng.uniform(0, 0.01))
            own_server.kill()
            for game in playing:
                game.result()
            own_server.start()
            for phone in phones:
                assert phone.table.view()["seq"] - phone.acknowledged in (0, 1)
    for phone in phones:
        phone.play_while_the_server_lives()
        undisturbed = own_server.table(phone.table.view()["game"]).play(*phone.moves)
        assert timeless(phone.table.view()) == timeless(undisturbed)


def test_deadlines_roles_and_invitations_outlive_a_kill(own_server):
    table, paused = own_server.table(), own_server.table("timer", [])
    north, freed = table.sit(0), table.sit(1)
    table.ask("DELETE", "/seats/1")
    table.ask("PATCH", "/seats/2", json={"name": "Sud"})
    invitation, host_key = table.invitation(3), own_server.host_key
    before = table.play(PILOT)
    held = paused.play({"type": "start"}, {"type": "pause"})["clock"]
    own_server.kill()
    own_server.start()
    after = table.view(north)
    assert timeless(after) == timeless(before)
    assert after["clock"]["ends_at"] == before["clock"]["ends_at"]
    assert paused.view()["clock"] == held
    assert table.send(NOTE, north).status_code == 200
    assert table.send(NOTE, freed).status_code == 401
    assert own_server.ask("GET", invitation).status_code == 200
    assert own_server.ask("GET", "/host", host_key).status_code == 200


def test_independent_moves_made_at_once_all_land(server):
    tables = [server.table("tomb") for _ in range(4)]
    players = [(table, seat, table.sit(seat)) for table in tables for seat in range(4)]

    def pay(player):
        table, seat, token = player
        return table.play({"type": "pay", "seat": seat}, by=token)["seq"]

    assert sorted(at_once(pay, players * 3)) == sorted([*range(1, 13)] * 4)
    for table in tables:
        assert [player["chips"][0] for player in table.view()["players"]] == [4] * 4


def test_one_move_sent_many_times_at_once_is_applied_once(server):
    table = server.table()
    assert at_once(lambda _: table.play({**NOTE, "id": "tap"})["seq"], range(20)) == [1] * 20


def test_of_two_taps_at_one_moment_only_one_counts(server):
    table = server.table()
    replies = at_once(lambda number: table.send({**NOTE, "id": number, "after": 0}), range(10))
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 9


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_ends_it_cleanly_whatever_is_under_way(own_server, how):
    table = own_server.table()
    table.play(PILOT)
    moves = request("POST", f"{table.api}/moves", bearer(table.token), b"{" + b" " * 100)
    with ExitStack() as links:

        def send(sent):
            return links.enter_context(connect(own_server.port, sent))

        for path in [f"{table.api}/events", f"{table.path}/stream"] * 10:
            read_until(send(request("GET", path)), b"event: ")
        for half in (moves[:20], moves[:-50]):
            send(half)
        for _ in range(8):
            send(request("GET", f"{table.api}/record.pdf"))
        eventually(lambda: len(group(own_server)) > 2)
        began = time.monotonic()
        os.killpg(own_server.process.pid, how)  # as a terminal does
        assert own_server.process.wait(20) == 0
        assert time.monotonic() - began < 10  # a stream or a slow request would hold it longer
    assert "Stopped" in own_server.process.stdout.read()
    eventually(lambda: not group(own_server))
    assert own_server.errors.read_text() == ""
    own_server.start()
    assert table.view()["seq"] == 1


def test_a_worker_ignores_ctrl_c_while_its_python_is_still_starting(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(INTERRUPT_WORKERS)
    monkeypatch.setitem(ENVIRONMENT, "PYTHONPATH", str(tmp_path))
    with Server(tmp_path / "data") as server:
        assert server.table().ask("GET", "/record.pdf").status_code == 200
    assert set(server.errors.read_text().splitlines()) == {"Interrupting a worker"}


def test_ctrl_c_straight_after_the_greeting_is_clean_too(own_server):
    own_server.stop()
    assert (own_server.process.returncode, own_server.errors.read_text()) == (0, "")


def test_no_worker_outlives_a_killed_server(own_server):
    own_server.table().ask("GET", "/record.pdf").raise_for_status()
    assert len(group(own_server)) > 1
    own_server.kill()
    eventually(lambda: not group(own_server))
