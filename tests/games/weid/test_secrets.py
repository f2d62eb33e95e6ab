"""A hidden word is for the seat that wrote it, and nobody else."""

import random
import re
from itertools import islice

import pytest

from tests.games.table import player
from tests.games.weid.table import rise, weid, with_a_secret
from tests.support.random_games import guesses, random_moves
from wprint.games.refusal import Refusal
from wprint.games.viewer import KEEPER, SPECTATOR, Viewer
from wprint.games.weid.lexicon import lexicon

SAL = {"glyph": 0, "corner": "abstract"}
OTHERS = [SPECTATOR, KEEPER, player(1)]


def all_seen_by(table, viewer):
    """Everything that leaves the rules for this viewer, as one upper-case text."""
    log = table.log
    seen = table.seen_by(viewer), table.moves_shown(viewer), table.story, lexicon(log.state)
    return f"{seen} {table.narrator.status(log)}".upper()


def knows(table, viewer, word="SAL", meaning="STARS"):
    return bool(re.search(rf"\b({word}|{meaning})\b", all_seen_by(table, viewer)))


def test_a_hidden_word_is_shown_to_the_seat_that_wrote_it():
    assert rise().reads(**SAL, viewer=player(0)) == ("SAL", "stars")
    assert rise().moves_shown(player(0))[4]["word"] == "SAL"


@pytest.mark.parametrize("viewer", OTHERS)
def test_and_to_no_other_not_even_the_keeper_who_typed_it(viewer):
    assert not knows(rise(), viewer)
    assert rise().moves_shown(viewer)[4] == {"type": "write", "seat": 0, **SAL}


def test_a_facilitators_phone_holds_both_roles():
    facilitator = Viewer(keeper=True, seats=frozenset({0}))
    assert knows(rise(), facilitator)
    assert not knows(rise(), facilitator, "MEN", "CROWD")


def test_the_log_shows_a_write_in_full_while_its_corner_is_open():
    assert rise().step().unveil(**SAL).moves_shown(SPECTATOR)[4]["meaning"] == "stars"


@pytest.mark.parametrize("viewer", OTHERS)
def test_undoing_an_unveil_hides_the_word_again_with_all_that_was_typed_about_it(viewer):
    table = rise().step().unveil(**SAL, word="SAL").annotate(**SAL, meaning="stars")
    table = table.join((0, "abstract"), (0, "abstract"))
    assert knows(table, viewer)
    assert not knows(table.undo(2), viewer, "(SAL)+")


@pytest.mark.parametrize("viewer", OTHERS)
def test_a_write_that_was_taken_back_stays_secret_when_its_corner_opens(viewer):
    table = rise().write(0, "active", "SIL", "shine").undo().write(0, "active").unveil(0, "active")
    assert not knows(table, viewer, "SIL", "SHINE")


def test_the_epilogue_keeps_a_secret_until_the_table_reveals_it():
    table = with_a_secret().until(phase="epilogue")
    assert not knows(table, KEEPER)
    assert knows(table.send("reveal"), SPECTATOR)
    assert not knows(table.send("reveal").undo(), KEEPER)


def test_two_hidden_words_may_be_equal():
    table = rise().write(0, "active", "SAL", "stars")
    assert table.spots(state="hidden")[:2] == [(0, "abstract"), (0, "active")]


def answer(table, sent):
    try:
        return table.send(sent["type"], **sent).log.seq
    except Refusal as refusal:
        return table.narrator.refusal(refusal)


@pytest.mark.parametrize("seed", range(3))
def test_games_that_differ_only_in_a_hidden_word_look_and_answer_alike(seed):
    rng, table, twin, spot, compared = random.Random(seed), weid(), None, None, 0
    for sent in random_moves("weid", seed, length=70):
        before, table = table, table.send(sent["type"], **sent)
        if twin and spot in table.spots(state="hidden"):
            twin = twin.send(sent["type"], **sent)
        elif sent["type"] == "write" and sent["seat"] != 1:
            spot = sent["glyph"], sent["corner"]
            twin = before.write(*spot, "XXX", "something else", force=True)
        else:
            twin = None
            continue
        viewer, compared = rng.choice(OTHERS), compared + 1
        assert all_seen_by(twin, viewer) == all_seen_by(table, viewer)
        for mishap in (False, True):
            for guess in islice(guesses("weid", table.log, rng, mishap=mishap), 10):
                assert answer(twin, guess) == answer(table, guess)
    assert compared > 10
