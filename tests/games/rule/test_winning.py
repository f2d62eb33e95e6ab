"""Showdowns, battles, jackpots and the end of a round."""

from dataclasses import replace

import pytest

from tests.games.rule.table import betting, ready, rule_game, showdown
from tests.games.table import refused
from tests.support.samples import begin


def test_rules_are_stated_last_speaker_first_in_a_showdown():
    assert (showdown()["order"], showdown()["speaker"]) == ([2, 1, 0], None)


def test_an_award_enters_the_word_with_its_rule_and_opens_a_fresh_turn():
    table = showdown().award(1, "small birds")
    assert (table.series[-1], table.chips) == (("wren", "small birds"), (16, 28, 16))
    assert (table["phase"], table["order"], table.each("word")) == ("proposing", [], (None,) * 3)


def test_only_a_standing_seat_can_be_awarded_the_turn():
    with refused("not_standing", seat=0):
        betting().fold(0).match(1).award(0)


def test_a_battle_starts_with_the_first_standing_seat_to_have_spoken():
    table = betting().fold(0).match(1).battle()
    assert (table["phase"], table["order"], table["speaker"]) == ("battle", [1, 2], 1)


def test_an_answer_passes_the_battle_round_and_round():
    table, speakers = showdown().battle(), []
    for _ in range(4):
        table = table.send("answered")
        speakers.append(table["speaker"])
    assert speakers == [1, 2, 0, 1]


def test_the_first_unanswered_rule_wins():
    table = showdown().battle().send("answered", word="finch").send("unanswered", rule="tiny birds")
    assert (table.series[-1], table["speaker"]) == (("wren", "tiny birds"), None)


def test_a_battle_can_be_cut_short_by_an_award():
    assert showdown().battle().award(2).chips == (16, 16, 28)


def test_the_ante_is_paid_once_a_round_and_goes_to_the_first_winner():
    table = rule_game().propose(0, bet=1).close().propose(1, bet=1).close()
    assert table.chips == (22, 19, 19)


def test_a_short_stack_wins_only_what_it_could_match():
    table = rule_game(chips=[4, 21]).propose(1, "sparrow", bet=8).propose(0, "eagle", bet=3)
    assert table.close().award(0).chips == (8, 17)


def test_a_folded_seat_also_gets_back_what_the_winner_could_not_match():
    table = rule_game(chips=[3, 20, 20]).propose(1, bet=5).propose(2, bet=9).propose(0, bet=2)
    assert table.close().fold(1).award(0).chips == (9, 17, 17)


@pytest.mark.parametrize(
    "table", [rule_game().propose(0, bet=3), betting().fold(0), showdown(), showdown().battle()]
)
def test_a_void_turn_gives_back_the_stakes_but_not_the_antes(table):
    table = table.send("void")
    assert (table["phase"], table["pot"], table.chips) == ("proposing", 3, (19, 19, 19))
    assert (table["order"], table["said"], len(table.series)) == ([], [], 1)


def test_a_jackpot_leaves_open_stakes_in_the_pot_and_its_caller_takes_them():
    table = rule_game().propose(0, "owl", bet=2).propose(1, "bat", bet=5).jackpot(0)
    assert (table["phase"], table["caller"], table["said"], table["order"]) == (
        "jackpot",
        0,
        [],
        [],
    )
    assert (table.chips, table.each("stake"), table["pot"]) == ((0, 14, 19), (19, 5, 0), 27)
    assert table.close().chips == (27, 14, 19)
    assert table.counter(2).verdict(False).chips == (46, 14, 0)
    assert table.send("counter", seat=1, word="bat").verdict(True).chips == (0, 41, 19)
    assert table.send("end").chips == (20, 20, 20)


def test_a_seat_that_is_all_in_may_counter():
    table = rule_game().propose(1, bet=19).jackpot(0).counter(1)
    assert table.verdict(True).chips == (0, 41, 19)


def test_under_version_1_a_jackpot_returns_open_stakes():
    table = replace(rule_game(), log=begin("rule", 3, version=1)).pilot()
    table = table.propose(0, bet=2).propose(1, bet=5).jackpot(0)
    assert (table.chips, table.each("stake")) == ((0, 19, 19), (19, 0, 0))


def test_a_jackpot_needs_a_chip_or_a_stake():
    assert rule_game().propose(0, bet=19).jackpot(0).each("stake") == (19, 0, 0)
    with refused("no_chips", seat=0):
        rule_game(chips=[1, 20]).jackpot(0)


def test_an_uncontested_jackpot_ends_the_round_and_wins_only_an_unwon_ante():
    assert rule_game().jackpot(1).close().chips == (19, 22, 19)
    table = rule_game().propose(0, bet=1).close().jackpot(1).close()
    assert (table["phase"], table.chips, table["winners"]) == ("over", (22, 19, 19), [0])


def test_a_counter_is_for_another_seat_with_chips():
    table = rule_game(chips=[20, 1, 20]).jackpot(0)
    with refused("own_jackpot"):
        table.counter(0)
    with refused("no_chips", seat=1):
        table.counter(1)
    assert (table.counter(2)["phase"], table.counter(2)["challenger"]) == ("counter", 2)


def test_a_valid_counter_takes_both_all_ins_with_no_cap_and_other_stacks_are_safe():
    table = rule_game(chips=[30, 3, 20]).jackpot(0).counter(1, "kite").verdict(True, "fliers")
    assert (table["phase"], table.chips) == ("proposing", (0, 34, 19))
    assert table.series[-1] == ("kite", "fliers")


def test_a_failed_counter_loses_everything_to_the_caller_and_ends_the_round():
    table = rule_game(chips=[3, 30, 20]).jackpot(0).counter(1, "kite").verdict(False)
    assert (table["phase"], table.chips, len(table.series)) == ("over", (34, 0, 19), 1)


def test_a_seat_is_out_only_with_no_chips_no_stake_and_no_ante():
    table = rule_game(chips=[1, 20, 20])
    assert table.each("out") == (False, False, False)
    assert table.propose(1, bet=1).close().propose(2, bet=19).each("out") == (True, False, False)


def test_the_round_is_over_when_a_win_leaves_one_seat_with_chips():
    table = rule_game(chips=[5, 20]).propose(0, bet=4).propose(1, bet=5).close().award(1)
    assert (table["phase"], table["winners"], table.chips) == ("over", [1], (0, 25))


def test_so_is_it_after_a_valid_counter_between_the_last_two():
    assert rule_game(chips=[9, 9]).jackpot(0).counter(1).verdict(True)["phase"] == "over"


@pytest.mark.parametrize(
    "table",
    [rule_game(), betting(), showdown().battle(), rule_game().jackpot(0).counter(1)],
)
def test_ending_a_round_gives_back_stakes_and_unwon_antes(table):
    table = table.send("end")
    assert (table["phase"], table["pot"], table.chips) == ("over", 0, (20, 20, 20))


def test_seats_tied_for_most_chips_share_the_win():
    assert rule_game(chips=[9, 4, 9]).send("end")["winners"] == [0, 2]


def test_a_further_round_keeps_the_stacks_and_starts_a_new_series():
    table = showdown().award(0).send("end").pilot("oak")
    assert (table.chips, table.series, table["winners"]) == ((27, 15, 15), [("oak", None)], [])


PHASES = {
    "ready": ready(),
    "proposing": rule_game().propose(1, bet=1),
    "betting": betting(),
    "showdown": showdown(),
    "battle": showdown().battle(),
    "jackpot": rule_game().jackpot(1),
    "counter": rule_game().jackpot(1).counter(2),
    "over": rule_game().send("end"),
}


@pytest.mark.parametrize(
    ("kind", "fields", "phases"),
    [
        ("pilot", {"word": "oak"}, "ready over"),
        ("propose", {"seat": 0, "bet": 9}, "proposing"),
        ("close", {}, "proposing jackpot"),
        ("fold", {"seat": 0}, "betting"),
        ("match", {"seat": 0}, "betting"),
        ("raise", {"seat": 0, "bet": 9}, "betting"),
        ("battle", {}, "showdown"),
        ("award", {"seat": 0}, "showdown battle"),
        ("answered", {}, "battle"),
        ("unanswered", {}, "battle"),
        ("void", {}, "proposing betting showdown battle"),
        ("jackpot", {"seat": 0}, "proposing"),
        ("counter", {"seat": 0}, "jackpot"),
        ("verdict", {"valid": True}, "counter"),
        ("end", {}, "proposing betting showdown battle jackpot counter"),
        ("adjust", {"from": 0, "to": 1, "count": 1}, "ready proposing over"),
    ],
)
def test_each_move_belongs_to_its_phases(kind, fields, phases):
    for phase, table in PHASES.items():
        if phase in phases.split():
            assert table.send(kind, **fields).log.state != table.log.state
        else:
            with refused(f"not_in_{phase}"):
                table.send(kind, **fields)
