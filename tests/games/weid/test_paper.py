"""Tables that keep their words on paper."""

import pytest

from tests.games.table import refused
from tests.games.weid.table import weid
from wprint.games.refusal import Refusal
from wprint.games.viewer import KEEPER
from wprint.games.weid import quantities
from wprint.games.weid.moves import Chosen, Spot


def after_turns(count, **options):
    table = weid(words=False, **options)
    for _ in range(count):
        table = table.play("turn")
    return table


def test_setup_takes_eight_turns_and_counts_as_a_typed_one_does():
    table = after_turns(8)
    assert (table.moment, table.hands, table["oblivion"]) == (("rise", 0, "write"), (8, 4, 4, 4), 4)
    assert table["counts"] == {"glyphs": 4, "blank": 8, "hidden": 4, "open": 4}


def test_a_turn_plays_all_of_the_seats_steps_and_is_undone_whole():
    table = after_turns(8).play("turn", build=True)
    assert (table.moment, table.hands) == (("rise", 1, "write"), (6, 4, 4, 4))
    assert table["counts"] == {"glyphs": 5, "blank": 10, "hidden": 4, "open": 6}
    assert table.undo().seen_by(KEEPER) == after_turns(8).seen_by(KEEPER)


def test_a_turn_is_stored_with_the_first_corners_that_qualified():
    spots = Spot(1, "abstract"), Spot(0, "modifier")
    assert after_turns(9).log.last.entry.choice == Chosen(0, spots, build=False)


def test_a_turn_of_the_decline_covers_the_corruption_and_the_shift():
    assert after_turns(24).moment == ("decline", 3, "corrupt")
    assert after_turns(25).moment == ("decline", 2, "shift")
    assert (after_turns(40)["phase"], after_turns(40)["oblivion"]) == ("epilogue", 32)


def test_building_takes_the_rise_and_four_markers_counting_the_one_just_gained():
    assert after_turns(8).adjust(0, 1, 5).play("turn", build=True).hands[0] == 1
    for table in (after_turns(8).adjust(0, 1, 6), after_turns(4), after_turns(24)):
        with refused("cannot_build"):
            table.play("turn", build=True)


def test_a_table_plays_one_way_or_the_other():
    with refused("paper_only"):
        weid(words=False).place("SOL")
    with refused("paper_only"):
        after_turns(1).annotate(glyph=0, corner="concrete", word="SOL")
    with refused("words_are_typed"):
        weid().play("turn")


def every_rise(markers, periods=4):
    """A table at the end of each different Rise. Only building changes the counts."""
    tables, finished = [after_turns(8, markers=markers, periods=periods)], []
    while tables:
        following = {}
        for table in tables:
            for build in (False, True):
                try:
                    then = table.send("turn", seat=table.log.state.step.seat, build=build)
                except Refusal:
                    continue
                state = then.log.state
                counts = [len(state.spots(kind)) for kind in ("blank", "hidden", "open")]
                following[*state.markers, *counts] = then
        tables = [table for table in following.values() if table.log.state.step.phase == "rise"]
        finished += [table for table in following.values() if table.log.state.step.phase != "rise"]
    return finished


@pytest.mark.parametrize(("markers", "glyphs", "corners"), [(32, 14, 30), (40, 16, 32)])
def test_the_bounds_over_every_possible_rise(markers, glyphs, corners):
    tables = every_rise(markers)
    counts = [table["counts"] for table in tables]
    found = {name: sorted(count[name] for count in counts) for name in counts[0]}
    assert (found["glyphs"][0], found["glyphs"][-1]) == (4, glyphs)
    assert (found["open"][0], found["open"][-1]) == (16, corners)
    assert found["hidden"][-1] == 4
    assert all(table.spots(marker=True) == table.spots(state="open") for table in tables)
    assert glyphs <= quantities.most_glyphs(4)
    assert max(table.log.state.vignettes for table in tables) + 16 <= quantities.most_vignettes(4)


@pytest.mark.parametrize("periods", [1, 2, 3])
def test_a_short_games_kit_has_just_enough_and_every_shift_finds_a_corner(periods):
    tables = every_rise(32, periods) + every_rise(40, periods)
    assert max(table["counts"]["glyphs"] for table in tables) == quantities.most_glyphs(periods)
    assert min(len(table.spots(marker=True)) for table in tables) >= 4 * periods


def test_only_a_seat_that_can_build_is_told_so():
    def prompt(table):
        return table.narrator.status(table.log).now

    assert "may build" in prompt(after_turns(8).adjust(0, 1, 5))  # 3, and the corner's marker
    assert "build" not in prompt(after_turns(8).adjust(0, 1, 6))
