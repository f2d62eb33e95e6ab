from tests.games.rule.table import betting, ready, rule_game, showdown
from tests.games.table import player, refused


def test_the_turn_clock_runs_through_the_proposals():
    assert rule_game().after(50).propose(0, bet=1).after(10).clock == ("turn", True, 120)


def test_each_turn_has_a_fresh_clock_even_after_a_void():
    table = rule_game().after(50).propose(0, bet=1)
    assert table.close().clock == table.send("void").clock == ("turn", True, 180)


def test_other_phases_have_no_clock():
    called = rule_game().jackpot(0)
    tables = [ready(), betting(), showdown(), called, called.counter(1), called.close()]
    assert [table.clock for table in tables] == [None] * 6
    with refused("no_clock"):
        betting().send("pause")


def test_the_battle_clock_waits_until_the_rule_is_spoken():
    table = showdown().battle().after(30)
    assert table.clock == ("battle", False, 10)
    assert table.send("resume").after(4).clock == ("battle", True, 6)


def test_an_answer_sets_the_battle_clock_again():
    table = showdown().battle().send("resume").after(4).send("answered")
    assert table.clock == ("battle", False, 10)


def test_house_options_set_both_clocks():
    table = rule_game(chips=[3, 3], turn_seconds=60, battle_seconds=20)
    assert table.clock == ("turn", True, 60)
    table = table.propose(0, bet=2).propose(1, bet=2).close()
    assert table.battle().clock == ("battle", False, 20)


def test_a_clock_that_rings_decides_nothing():
    table = showdown().battle().send("resume").after(99)
    assert (table.clock, table["phase"]) == (("battle", True, 0), "battle")
    assert table.send("answered")["speaker"] == 1


def test_after_the_ring_only_the_keeper_may_enter_a_proposal():
    assert rule_game().after(179).propose(0, bet=1, by=player(0))["order"] == [0]
    assert rule_game().after(180).propose(0, bet=1)["order"] == [0]
    with refused("time_is_up"):
        rule_game().after(180).propose(0, bet=1, by=player(0), force=True)


def test_more_time_lets_players_propose_again():
    table = rule_game().after(500).send("extend", seconds=30).after(29)
    assert table.propose(0, bet=1, by=player(0))["order"] == [0]


def test_undo_lets_the_same_clock_run_on():
    assert rule_game().after(10).propose(0, bet=1).after(20).undo().clock == ("turn", True, 150)


def test_a_clock_that_undo_brings_back_is_paused_with_the_time_that_it_had_left():
    table = rule_game().propose(0, bet=1).after(40).close().after(100).undo()
    assert table.after(5).clock == ("turn", False, 140)


def test_undoing_an_answer_brings_back_that_speakers_clock():
    table = showdown().battle().send("resume").after(7).send("answered").after(60).undo()
    assert (table["speaker"], table.clock) == (0, ("battle", False, 3))


def test_undo_steps_over_clock_moves_and_keeps_their_effect():
    table = rule_game().propose(0, bet=1).send("extend", seconds=20).send("pause").undo()
    assert (table["order"], table.clock) == ([], ("turn", False, 200))


def test_undoing_the_pilot_word_leaves_no_clock():
    assert rule_game().undo().clock is None
