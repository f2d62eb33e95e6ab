"""Setup and the Rise."""

import pytest

from tests.games.table import refused
from tests.games.weid.table import building, decline, placed, rise, weid
from wprint.games.refusal import Doubt, Malformed


def test_each_seat_starts_with_four_markers_and_oblivion_holds_the_rest():
    assert (weid().hands, weid()["oblivion"], weid(markers=40)["oblivion"]) == ((4,) * 4, 16, 24)
    assert (weid().moment, weid().clock) == (("setup", 0, "place"), None)
    assert (weid()["period"], weid()["active"]) == (None, None)


def test_a_first_glyph_opens_on_concrete_and_oblivion_marks_its_blank_corners():
    table = weid().place("sol", "sun")
    assert (table.reads(0), table["oblivion"], table.hands) == (("SOL", "sun"), 13, (4,) * 4)
    assert table.spots(state="blank", marker=True) == [
        (0, "modifier"),
        (0, "abstract"),
        (0, "active"),
    ]


def test_writing_in_setup_hides_the_corner_and_gives_its_marker_back_to_oblivion():
    table = placed().write(2, "active")
    assert table.spots(state="hidden", marker=False) == [(2, "active")]
    assert (table["oblivion"], table.hands) == (5, (4,) * 4)


def test_setup_ends_with_eight_markers_on_the_table():
    assert len(rise().spots(marker=True)) == 8


def test_setup_has_only_simple_words_on_concrete_corners():
    with refused("simple_in_setup"):
        weid().place("SOL").join((0, "concrete"), (0, "concrete"))
    with refused("simple_in_setup"):
        weid().place("SOL", corner="active", force=True)


def test_seats_play_in_turn_and_steps_come_in_order():
    with refused("not_your_turn", seat=0):
        weid().place("SOL", seat=1)
    with refused("must_write"):
        rise().unveil(0, "abstract")
    with refused("must_unveil"):
        rise().step().play("pass")
    with refused("must_build"):
        building().write(0, "active")
    with refused("must_place"):
        weid().play("pass")


def test_the_active_seat_first_draws_four_markers():
    assert (rise().moment, rise()["period"], rise()["active"]) == (("rise", 0, "write"), 1, 0)
    assert (rise().hands, rise()["oblivion"]) == ((8, 4, 4, 4), 4)


@pytest.mark.parametrize(("markers", "draws"), [(32, [4, 4, 0, 0]), (40, [4, 4, 4, 4])])
def test_the_active_seat_draws_what_is_left(markers, draws):
    table, left = rise(markers=markers), [markers - 24]
    left += [table.until(period=period)["oblivion"] for period in (1, 2, 3, 4)]
    assert [left[n] - left[n + 1] for n in range(4)] == draws


def test_each_period_of_the_rise_starts_with_its_active_seat():
    table, turns = rise(), {}
    while (table := table.step())["phase"] == "rise":
        if table["step"] == "build":
            period = table["period"], table["active"]
            turns[period] = turns.get(period, "") + str(table["turn"])
    assert turns == {(1, 0): "0123", (2, 1): "1230", (3, 2): "2301", (4, 3): "3012"}


def test_writing_in_the_rise_keeps_the_marker():
    table = rise().write(0, "active")
    assert (table.hands, table["oblivion"]) == ((9, 4, 4, 4), 4)


@pytest.mark.parametrize("spot", [(0, "concrete"), (0, "abstract"), (4, "active")])
def test_only_a_blank_corner_can_be_written(spot):
    with refused("cannot_write_there"):
        rise().write(*spot)


@pytest.mark.parametrize("spot", [(0, "concrete"), (0, "modifier"), (4, "active")])
def test_only_a_hidden_corner_can_be_unveiled(spot):
    with refused("cannot_unveil_there"):
        rise().step().unveil(*spot)


def test_anyones_hidden_corner_may_be_unveiled():
    assert building().reads(1, "abstract") == ("MEN", "crowd")


def test_a_word_left_on_paper_is_typed_as_it_is_unveiled():
    assert rise().step().unveil(2, "abstract", "wag", "feud").reads(2, "abstract") == (
        "WAG",
        "feud",
    )


def test_building_puts_three_of_the_seats_markers_on_the_new_glyph():
    table = building().place("KIT")
    assert (table.hands, table["oblivion"], table["turn"]) == ((6, 4, 4, 4), 4, 1)
    assert [glyph for glyph, _ in table.spots(marker=True)].count(4) == 3


def test_a_seat_may_pass_instead():
    table = building().play("pass")
    assert (table.hands, table["counts"]["glyphs"], table["turn"]) == ((9, 4, 4, 4), 4, 1)


@pytest.mark.parametrize(("held", "moment"), [(4, ("rise", 0, "build")), (3, ("rise", 1, "write"))])
def test_building_takes_four_markers_in_hand(held, moment):
    assert rise().adjust(0, 1, 9 - held).step().step().moment == moment


def test_a_compound_joins_open_corners_in_order_and_may_open_anywhere():
    table = building().join((2, "concrete"), (1, "abstract"), corner="active")
    assert table.reads(4, "active") == ("WARMEN", "soldier")
    assert (4, "concrete") in table.spots(state="blank")


def test_a_corner_may_be_used_twice_in_a_compound():
    assert building().join(*[(0, "concrete")] * 3).reads(4)[0] == "SOLSOLSOL"


@pytest.mark.parametrize("spot", [(0, "abstract"), (0, "active"), (9, "concrete")])
def test_a_compound_takes_only_open_corners(spot):
    with refused("not_open"):
        building().join((0, "concrete"), spot)


def test_a_glyph_is_one_word_or_at_least_two_parts_that_fit_in_a_word():
    with refused("missing_field", Malformed, field="word"):
        building().place(None)
    with refused("bad_value", Malformed, field="parts"):
        building().join((0, "concrete"))
    with refused("word_or_parts", Malformed):
        building().join((0, "concrete"), (1, "concrete"), word="SOLMAN")
    with refused("too_long", Malformed, most=60):
        building().join(*[(0, "concrete")] * 21)


def test_if_nobody_builds_the_steps_that_cannot_be_taken_are_skipped():
    table, steps = rise(), []
    while table["phase"] == "rise":
        steps.append(table["step"])
        table = table.step()
    assert steps == ["write", "unveil", "build"] * 8 + ["unveil", "build"] * 4 + ["build"] * 4


def test_a_simple_word_of_other_than_three_letters_is_doubted():
    with refused("three_letters", Doubt):
        building().place("KITE")
    assert building().place("KITE", force=True).reads(4)[0] == "KITE"


def test_only_setup_asks_for_consonant_vowel_consonant():
    with refused("consonant_vowel_consonant", Doubt):
        weid().place("AMT")
    assert building().place("AMT").reads(4)[0] == "AMT"


def test_a_simple_glyph_that_opens_elsewhere_is_doubted():
    with refused("opens_on_concrete", Doubt):
        building().place("KIT", corner="active")
    assert building().place("KIT", corner="active", force=True).reads(4, "active")[0] == "KIT"


@pytest.mark.parametrize("word", ["SOL", "SAT", "SO", "SOLE"])
def test_a_corners_word_is_doubted_unless_it_replaces_exactly_one_letter(word):
    with refused("one_letter_differs", Doubt, word="SOL"):
        rise().write(0, "active", word)
    with refused("one_letter_differs", Doubt, word="SOL"):
        rise().step().unveil(0, "abstract", word)


def test_an_accent_makes_a_different_letter():
    table = rise().write(0, "active", "so\u0301l").unveil(0, "active")
    assert table.reads(0, "active")[0] == "SÓL"


def test_adjust_moves_markers_between_hands_and_oblivion():
    table = rise().adjust(0, 1, 2).adjust("oblivion", 2, 3).adjust(3, "oblivion", 1)
    assert (table.hands, table["oblivion"]) == ((6, 6, 7, 3), 2)


def test_a_step_that_adjust_makes_impossible_is_skipped_until_it_is_undone():
    table = building().adjust(0, "oblivion", 6)
    assert (table.moment, table.undo().moment) == (("rise", 1, "write"), ("rise", 0, "build"))


def test_adjust_moves_only_markers_that_are_there_and_only_in_the_rise():
    with refused("too_few_markers", count=4):
        rise().adjust("oblivion", 0, 5)
    with refused("same_pile"):
        rise().adjust("oblivion", "oblivion", 1)
    for table in (placed(), decline()):
        with refused("adjust_in_rise"):
            table.adjust("oblivion", 0, 1)
