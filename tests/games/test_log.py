"""Undo, notes and the length of a log, in any game."""

from tests.games.rule.table import ready, rule_game, showdown
from tests.games.table import refused
from wprint.games import limits
from wprint.games.log import Entry
from wprint.games.moves import Note


def test_undo_goes_back_to_the_start_and_no_further():
    table = showdown().undo(7)
    assert table.log.state == ready().log.state
    with refused("nothing_to_undo"):
        table.undo()


def test_the_log_keeps_a_move_and_its_undoing():
    log = rule_game().propose(0, bet=1).undo().propose(1, bet=1).log
    assert [(event.entry.seq, event.entry.move.type, kept) for event, kept in log.history()] == [
        (1, "pilot", True),
        (2, "propose", False),
        (3, "undo", True),
        (4, "propose", True),
    ]


def test_undo_steps_over_notes_which_stay():
    table = rule_game().propose(0, bet=1).send("note", text="Tea").undo()
    assert (table["order"], table.log.undoable.entry.move.type) == ([], "pilot")
    assert [kept for _, kept in table.log.latest(3)] == [True, True, False]


def test_a_note_is_nothing_to_undo():
    with refused("nothing_to_undo"):
        ready().send("note", text="Tea").undo()


def test_a_table_takes_ten_thousand_moves_and_no_more():
    table = ready()
    log = table.log
    for seq in range(1, limits.MOVES):
        log = log.apply(Entry(seq, table.now, "keeper", Note("Tea")))
    table = type(table)(table.listing, log).pilot()
    assert len(table.log.history()) == table.log.seq == 10_000
    with refused("log_full", most=10_000):
        table.propose(0, bet=1)
