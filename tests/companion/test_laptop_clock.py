"""Countdowns, when someone sets the laptop's clock."""

import time
from pathlib import Path

import pytest

from companion.model import wallclock
from tests.support.server import ENVIRONMENT, Server
from wprint.files import write_file

HOUR = 3600
YEAR = 365 * 24 * HOUR


@pytest.fixture
def set_clock(tmp_path):
    return lambda seconds: write_file(tmp_path / "clock", b"%d" % seconds)


@pytest.fixture
def own_server(tmp_path, set_clock, monkeypatch):
    monkeypatch.setitem(ENVIRONMENT, "PYTHONPATH", str(Path(__file__).parents[2]))
    set_clock(0)
    with Server(tmp_path / "data", module="tests.support.reset_clock", cwd=tmp_path) as server:
        yield server


def started_timer(server):
    table = server.table("timer", [], seconds=600)
    table.play({"type": "start"})
    return table


def minutes_left(table):
    return table.view()["clock"]["remaining_ms"] / 60_000


def seconds_ahead(server):
    return server.ask("GET", "/api/time").json()["now"] / 1000 - time.time()


def test_a_countdown_runs_on_through_any_setting_and_a_restart(own_server, set_clock):
    table = started_timer(own_server)
    for seconds in (-HOUR, HOUR, -YEAR, 0, -HOUR):
        before = minutes_left(table)
        set_clock(seconds)
        assert 5 < minutes_left(table) <= before + 0.001
    own_server.kill()
    own_server.start()
    assert 5 < minutes_left(table) <= 10


def test_the_rooms_clock_gains_nothing_from_a_restart_either(own_server, set_clock):
    own_server.ask(
        "PUT", "/host/clock", own_server.host_key, json={"minutes": 10}
    ).raise_for_status()
    own_server.stop()
    set_clock(-HOUR)
    own_server.start()
    assert abs(seconds_ahead(own_server)) < 300


def test_a_wrong_date_is_not_kept(own_server, set_clock):
    set_clock(YEAR)
    assert seconds_ahead(own_server) == pytest.approx(YEAR, abs=300)
    started_timer(own_server)
    own_server.stop()
    set_clock(0)
    own_server.start()
    assert abs(seconds_ahead(own_server)) < 300


def test_the_time_goes_on_while_a_pocket_phone_sleeps(monkeypatch):
    monkeypatch.setattr(wallclock, "_LONGEST_STEP_IGNORED", 0)
    monkeypatch.setattr(wallclock, "_origin", wallclock._origin)  # to have it put back
    woken = time.time_ns() + HOUR * 10**9
    monkeypatch.setattr(time, "time_ns", lambda: woken)
    assert wallclock.now() == woken // 10**6
