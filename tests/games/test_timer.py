"""The bare timer, and with it the clock moves of every game."""

from tests.games.table import Table, refused
from tests.support.samples import START


def timer(**options):
    return Table.of("timer", 0, **options)


def running():
    return timer(seconds=60).send("start")


def test_a_timer_waits_with_three_minutes_and_no_players():
    assert (timer().after(9).clock, timer()["players"]) == (("timer", False, 180), [])


def test_a_running_clock_has_a_deadline_and_a_paused_one_has_none():
    table = running().after(15)
    assert table.log.clock.view(table.now) == {
        "name": "timer",
        "running": True,
        "ends_at": START + 60_000,
        "remaining_ms": 45_000,
    }
    assert table.send("pause").log.clock.view(table.now)["ends_at"] is None


def test_a_pause_holds_the_time_until_the_clock_is_resumed():
    table = running().after(15).send("pause").after(600)
    assert table.clock == ("timer", False, 45)
    assert table.send("resume").after(5).clock == ("timer", True, 40)


def test_pausing_or_resuming_twice_is_refused():
    with refused("clock_paused"):
        timer().send("pause")
    with refused("clock_running"):
        running().send("resume")


def test_extend_adds_to_a_clock_running_or_paused():
    assert running().after(15).send("extend", seconds=30).clock == ("timer", True, 75)
    assert timer().send("extend", seconds=30).after(5).clock == ("timer", False, 210)


def test_extend_counts_from_now_once_the_clock_has_rung():
    assert running().after(500).send("extend", seconds=30).clock == ("timer", True, 30)


def test_a_clock_holds_a_day_at_most():
    table = running().send("extend", seconds=86_340)
    with refused("clock_too_long"):
        table.send("extend", seconds=1)


def test_start_runs_afresh_for_the_last_length_given():
    table = running().after(20).send("start", seconds=90).after(20).send("start")
    assert (table.clock, table["seconds"]) == (("timer", True, 90), 90)


def test_undoing_a_start_brings_back_the_time_that_was_left():
    assert running().after(20).send("start").after(5).undo().clock == ("timer", False, 40)
