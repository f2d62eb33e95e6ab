"""The Decline and the Epilogue."""

from tests.games.table import player, refused
from tests.games.weid.table import building, decline, overbuilt, with_a_secret
from wprint.games.refusal import Malformed
from wprint.games.weid.lexicon import effects, homophones, lexicon
from wprint.games.weid.moves import Spot
from wprint.games.weid.words import Corruption

DECLINE, SECRET = decline(), with_a_secret()
EPILOGUE = SECRET.corrupt("change", "initial", "S", "Z").until(phase="epilogue")


def test_the_decline_starts_with_a_marker_on_each_open_corner_and_the_rest_in_oblivion():
    assert SECRET.spots(marker=True) == SECRET.spots(state="open")
    assert (SECRET.hands, SECRET["oblivion"]) == ((0,) * 4, 32 - SECRET["counts"]["open"])


def test_too_few_markers_go_on_the_open_corners_in_order():
    table = overbuilt()
    assert (table["counts"]["open"], table["oblivion"]) == (33, 0)
    assert table.spots(marker=True) == table.spots(state="open")[:32]


def test_the_decline_runs_the_other_way_and_each_active_seat_corrupts_first():
    table, steps = DECLINE, []
    while table["phase"] == "decline":
        steps.append(f"{table['active']}:" if table["step"] == "corrupt" else str(table["turn"]))
        table = table.step()
    assert "".join(steps) == "3:3210" + "2:2103" + "1:1032" + "0:0321"


def test_a_shift_waits_for_the_corruption():
    with refused("must_corrupt", seat=3):
        DECLINE.shift(0, "concrete")
    with refused("must_shift", seat=3):
        DECLINE.step().corrupt("drop", "final", "L")


def test_a_corruption_changes_every_open_word():
    table = DECLINE.corrupt("change", "final", "n", "m")
    spots = [(0, "concrete"), (1, "concrete"), (1, "abstract"), (4, "concrete")]
    assert [table.reads(*spot)[0] for spot in spots] == ["SOL", "MAM", "MEM", "WARMAM"]


def test_hidden_corners_escape_corruption_even_once_revealed():
    assert EPILOGUE.reads(0)[0] == "ZOL"
    assert EPILOGUE.reads(0, "abstract", player(0))[0] == "SAL"
    assert EPILOGUE.send("reveal").reads(0, "abstract") == ("SAL", "stars")


def test_a_corruption_takes_single_letters_and_a_change_takes_two_different_ones():
    with refused("one_letter", Malformed):
        DECLINE.corrupt("add", "final", "TH")
    with refused("one_letter", Malformed):
        DECLINE.corrupt("change", "final", "T", "TH")
    with refused("change_into_what", Malformed):
        DECLINE.corrupt("change", "final", "T")
    with refused("same_letter"):
        DECLINE.corrupt("change", "final", "é", "E\u0301")


def test_words_that_now_sound_alike_are_pointed_out():
    before = lexicon(DECLINE.log.state)
    found = effects(before, Corruption(3, "change", "middle", "E", "A"), earlier=0)
    assert [(e.before, e.after) for e in found if e.new_homophone] == [
        ("MAN", "MAN"),
        ("MEN", "MAN"),
    ]
    after = lexicon(DECLINE.corrupt("change", "middle", "E", "A").log.state)
    assert (homophones(before), homophones(after)) == (set(), {"MAN"})


def test_a_shift_gives_one_corner_a_new_meaning_and_its_marker_to_oblivion():
    table = DECLINE.step().shift(1, "concrete", "servant")
    assert (table.reads(1), table.reads(1, "abstract")) == (("MAN", "servant"), ("MEN", "crowd"))
    assert table["oblivion"] == DECLINE["oblivion"] + 1


def test_only_a_corner_with_a_marker_can_shift():
    with refused("cannot_shift_there"):
        DECLINE.step().shift(1, "concrete").shift(1, "concrete")
    with refused("cannot_shift_there"):
        SECRET.step().shift(0, "abstract")


def test_the_epilogue_has_no_turns():
    assert (EPILOGUE.moment, EPILOGUE["period"], EPILOGUE["active"]) == (
        ("epilogue", None, None),
        None,
        None,
    )
    with refused("game_over"):
        EPILOGUE.shift(0, "concrete")


def test_hidden_corners_are_revealed_only_in_the_epilogue_and_only_once():
    with refused("reveal_at_the_end"):
        SECRET.send("reveal")
    with refused("nothing_hidden"):
        EPILOGUE.send("reveal").send("reveal")


def test_the_lexicon_keeps_each_words_forms_senses_and_parts():
    table = DECLINE.corrupt("change", "middle", "M", "D").shift(4, "concrete", "mercenary")
    lexeme = lexicon(table.log.state)[Spot(4, "concrete")]
    assert (lexeme.written, lexeme.word) == ("WARMAN", "WARDAN")
    assert [sense.meaning for sense in lexeme.senses] == ["soldier", "mercenary"]
    assert lexeme.parts == (Spot(2, "concrete"), Spot(1, "concrete"))


def test_each_glyph_and_each_vignette_may_have_a_picture():
    log = building().place("KIT").until(step="shift").step().log
    glyphs, vignettes = range(1, 6), range(1, 7)
    assert log.game.subjects(log.state) == [
        *(f"glyph-{number}" for number in glyphs),
        *(f"vignette-{number}" for number in vignettes),
    ]
