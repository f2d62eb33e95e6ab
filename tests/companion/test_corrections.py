"""`annotate`: clearing, clashes, earlier rounds and one's own hidden word."""

import pytest

from companion.documents import exports
from tests.companion.stored import checked
from tests.companion.wire import PILOT, refusal
from tests.support.samples import accepted_moves

WEID = accepted_moves("weid")
WIN = [{"type": "propose", "seat": 0, "word": "robin", "bet": 1}, {"type": "close"}]
SUN = {"type": "annotate", "glyph": 0, "corner": "concrete"}


def word(**fields):
    return {"type": "annotate", "index": 1, **fields}


@pytest.fixture
def won(app):
    table = app.table()
    table.play(PILOT, *WIN, word(rule="birds"))
    return table


def test_a_rule_and_a_word_can_be_emptied_but_not_the_pilot(won):
    assert won.play(word(clear=["rule"]))["series"][1] == {"word": "robin", "rule": None, "seat": 0}
    assert won.play(word(clear=["word"]))["series"][1]["word"] is None
    assert refusal(won.send(word(index=0, clear=["word"]))) == (409, "pilot_needs_word")


@pytest.mark.parametrize(
    "fields",
    [
        {"clear": []},
        {"clear": ["seat"]},
        {"clear": ["rule"], "rule": "x"},
        {"word": "x", "was": {"seat": 1}},
    ],
)
def test_a_correction_that_makes_no_sense_is_malformed(won, fields):
    assert refusal(won.send(word(**fields)))[0] == 400


@pytest.mark.parametrize("was", [None, "", "fowl"])
def test_a_clash_is_soft_and_gives_both_texts(won, was):
    reply = won.send(word(rule="red things", was={"rule": was}))
    assert (refusal(reply), reply.json()["error"]["soft"]) == ((409, "changed_meanwhile"), True)
    assert all(text in reply.json()["error"]["message"] for text in ("“birds”", "“red things”"))
    assert (
        won.play(word(rule="red things", was={"rule": was}, force=True))["series"][1]["rule"]
        == "red things"
    )


def test_what_the_sender_saw_is_compared_as_text_and_is_not_kept(won):
    won.play(word(word="wren", was={"word": " robin "}))
    assert won.ask("GET", "/log.json").json()["moves"][-1]["move"] == word(word="wren")


def test_an_earlier_round_can_be_typed_and_undo_keeps_that(won):
    assert won.play({"type": "end"}, {**PILOT, "word": "oak"})["round"] == 1
    assert (
        refusal(won.send(word(rule="x")))
        == refusal(won.send(word(rule="x", round=2)))
        == (409, "no_such_word")
    )
    view = won.play(word(rule="small birds", round=0, was={"rule": "birds"}), {"type": "undo"})
    assert view["series"][1]["rule"] == "small birds"
    assert not any(
        row["undone"]
        for row in won.ask("GET", "/log.json").json()["moves"]
        if row["move"]["type"] == "annotate"
    )


def test_a_story_can_be_emptied_and_two_stories_clash(app):
    table = app.table("weid")
    table.play(
        {**WEID[0], "story": None},
        {**SUN, "story": "One.\nTwo.", "was": {"story": None, "word": "sol"}},
    )
    assert (
        refusal(table.send({**SUN, "story": "Mine.", "was": {"story": None}}))[1]
        == "changed_meanwhile"
    )
    table.play({**SUN, "clear": ["story"], "was": {"story": "One.\r\nTwo."}})
    assert "Two." not in app.ask("GET", f"{table.path}/vignettes").text


def test_only_its_writer_may_correct_a_hidden_word(app):
    table = app.table("weid")
    writer, other = table.sit(0), table.sit(1)
    spot = {"glyph": 0, "corner": "modifier"}
    table.play(*WEID[:4], {"type": "write", "seat": 0, **spot})
    finish = {"type": "annotate", **spot, "word": "SOQ", "meaning": "xylophonic"}
    for token in (other, table.token):
        assert refusal(table.send({**finish, "was": {"word": "X"}}, token)) == (409, "not_open")
    assert table.play(finish, by=writer)["glyphs"][0]["modifier"]["word"] == "SOQ"
    for route in ("", "/log.json", "/log.csv"):
        assert "SOQ" not in table.ask("GET", route, other).text

    table.play(WEID[5], {"type": "undo"})
    stored = app.services.tables.get(table.code)
    assert stored.log.state.glyphs[0].corners[1].written == "SOQ"
    assert checked(exports.exported(stored, {}).data, "x").log.state == stored.log.state
