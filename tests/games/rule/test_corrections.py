"""Soft refusals, late typing and adjusted stacks."""

from dataclasses import replace

import pytest

from tests.games.rule.table import ready, rule_game, showdown
from tests.games.table import refused
from wprint.games.refusal import Doubt, Malformed


def test_a_word_already_in_the_series_is_doubted_in_any_letter_case():
    with refused("word_in_series", Doubt, word="ROBIN"):
        rule_game().propose(0, "ROBIN", bet=1)
    with refused("word_in_series", Doubt):
        rule_game().jackpot(0).counter(1, "Robin")


def test_so_is_a_word_proposed_this_turn_even_if_it_was_replaced():
    table = rule_game().propose(0, "élan", bet=1).propose(1, bet=2).propose(0, "owl", bet=3)
    with refused("word_proposed", Doubt):
        table.propose(2, "E\u0301LAN", bet=4)


def test_a_word_in_play_is_no_answer_in_a_battle():
    with refused("word_proposed", Doubt):
        showdown().battle().send("answered", word="owl")


def test_void_and_jackpot_start_the_turn_afresh():
    table = rule_game().propose(0, "owl", bet=1)
    assert table.send("void").propose(1, "owl", bet=1).each("word") == (None, "owl", None)
    assert table.jackpot(2).counter(1, "owl").each("word") == (None, "owl", None)


def test_a_word_that_lost_may_come_back_in_a_later_turn():
    assert showdown().award(0).propose(1, "wren", bet=1)["order"] == [1]


@pytest.mark.parametrize(
    "give",
    [
        lambda rule: showdown().award(0, rule),
        lambda rule: showdown().battle().send("unanswered", rule=rule),
        lambda rule: rule_game().jackpot(1).counter(0, "owl").verdict(True, rule),
        lambda rule: showdown().award(0).annotate(index=1, rule=rule),
    ],
    ids=["award", "unanswered", "verdict", "annotate"],
)
def test_a_rule_is_doubted_if_it_says_or_or_names_a_word_that_it_explains(give):
    with refused("rule_has_or", Doubt):
        give("birds OR bats")
    with refused("rule_names_word", Doubt, word="robin"):
        give("a Robin’s kin")
    with refused("rule_names_word", Doubt, word="owl"):
        give("owl-like things")
    assert give("fowl of the forest").series[-1] == ("owl", "fowl of the forest")


def test_or_is_looked_for_in_the_tables_own_language():
    french = replace(showdown(), or_words=("ou",))
    assert french.award(0, "en or, où qu’ils soient")["phase"] == "proposing"
    with refused("rule_has_or", Doubt, word="ou"):
        french.award(0, "rouge ou bleu")


def test_a_doubt_gives_way_to_force_and_the_log_says_so():
    assert rule_game().propose(0, "robin", bet=1, force=True).log.last.entry.forced


def test_a_move_that_needed_no_force_is_not_marked():
    assert not rule_game().propose(0, "owl", bet=1, force=True).log.last.entry.forced


def test_force_does_not_move_a_hard_refusal():
    with refused("too_few_chips"):
        rule_game().propose(0, "robin", bet=99, force=True)


def won_untyped():
    return rule_game().propose(0, bet=1).close()


def test_a_word_and_its_rule_can_be_typed_later_and_apart():
    table = won_untyped().annotate(index=1, word="owl").send("end").annotate(index=1, rule="birds")
    assert table.series == [("robin", None), ("owl", "birds")]


def test_a_typed_word_is_doubted_only_if_it_repeats_another():
    assert rule_game().annotate(index=0, word="Robin").series == [("Robin", None)]
    with refused("word_in_series", Doubt):
        won_untyped().annotate(index=1, word="robin")


def test_an_annotation_needs_a_word_of_the_series_and_something_to_say():
    with refused("no_such_word"):
        rule_game().annotate(index=1, word="owl")
    with refused("missing_field", Malformed):
        rule_game().annotate(index=0, word=" ")


def test_undo_steps_over_an_annotation_which_survives():
    table = won_untyped().propose(1, bet=1).propose(2, bet=2).annotate(index=1, word="owl").undo(2)
    assert (table["order"], table.series[1]) == ([], ("owl", None))


def test_an_annotation_lapses_with_its_word_and_does_not_come_back():
    table = won_untyped().annotate(index=1, word="owl").annotate(index=0, word="wren").undo()
    assert table.close().series == [("wren", None), (None, None)]
    in_force = [in_force for _, in_force in table.log.history()]
    assert in_force == [True, True, False, False, True, True]


def test_an_annotation_never_lands_on_an_earlier_rounds_word():
    table = rule_game().send("end").pilot("oak").annotate(index=0, word="ash").undo()
    assert table.series == [("robin", None)]


def test_adjust_moves_chips_between_stacks_and_undo_takes_it_back():
    table = ready().adjust(0, 2, 5)
    assert (table.chips, table.undo().chips) == ((15, 20, 25), (20, 20, 20))


def test_adjust_cannot_reach_into_a_stake():
    with refused("too_few_chips", seat=0, count=4):
        rule_game().propose(0, bet=15).adjust(0, 1, 5)


def test_adjust_needs_two_different_stacks():
    with refused("same_pile"):
        ready().adjust(1, 1, 5)


def test_adjust_can_bring_a_seat_back_and_change_the_winner():
    table = rule_game(chips=[0, 9, 8]).send("end").adjust(1, 0, 2)
    assert (table.each("out"), table["winners"]) == ((False, False, False), [2])
