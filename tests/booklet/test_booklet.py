import re
from dataclasses import replace

import pytest

from tests.booklet.games import random_session, session
from tests.booklet.reading import faults, page_with, read, says
from tests.support.samples import begin, play
from wprint.booklet.job import booklet
from wprint.catalogue import PRINTABLE, find
from wprint.errors import WprintError

pytestmark = pytest.mark.slow

GAMES = (*PRINTABLE, "timer")


@pytest.mark.parametrize("game", GAMES)
def test_a_table_has_a_booklet_before_its_first_move(game):
    pdf = read(session(game, begin(game, find(game).usual_players)))
    assert len(pdf.pages) == 1
    assert says(pdf, find(game).title)
    assert says(pdf, find(game).credit)
    assert not faults(pdf)


def test_the_same_tables_give_the_same_bytes():
    first, second = (booklet([random_session(game, 2) for game in GAMES]) for _time in range(2))
    assert first == second


def test_a_game_from_a_file_shows_the_chips_before_each_new_deal():
    pay, onward = {"type": "pay", "seat": 1, "count": 2}, {"type": "next"}
    log = play(begin("tomb", 2), pay, onward, onward, {**pay, "seat": 0, "chip": 1})
    pdf = read(session("tomb", log))
    assert says(pdf, find("tomb").spec.notice)
    assert says(pdf, "Round 1 From 0:00 to 0:02. White Black North 7 3 East 5 3 Pot 2 0")
    assert says(pdf, "Round 2 From 0:02, and still in play. White Black North 7 1 East 7 3 Pot 0 2")
    assert says(page_with(pdf, "Move by move"), "0:00 East pays the pot: 2 × White.")


def test_a_timer_shows_when_it_ran():
    log = play(begin("timer", 0), {"type": "start"}, now=0)
    log = play(log, {"type": "start", "seconds": 90}, {"type": "undo"}, now=5_000)
    log = play(log, {"type": "resume"}, now=3_725_000)
    pdf = read(session("timer", log))
    assert says(pdf, "0:00 The clock starts from 3 minutes. 1:02:05 The clock runs.")


def test_an_anthologys_contents_and_bookmarks_point_at_the_right_pages():
    tables = [replace(session(g), label=f"Table {n}") for n, g in enumerate(["rule", "weid"] * 5)]
    pdf = read(*tables, title="Winter workshop")
    assert pdf.title == "Winter workshop"
    marks = [mark for mark in pdf.bookmarks if mark[1] not in ("Winter workshop", "Contents")]
    opening = pdf.pages[: marks[0][2] - 1]
    assert len(opening) == 2
    contents = " ".join(page.text for page in opening)
    assert [title for level, title, _page in marks if level == 0] == [
        f"{table.label} · {table.listing.title}" for table in tables
    ]
    for _level, title, number in marks:
        assert re.search(rf"{re.escape(title)} {number}\b", contents)
        page = pdf.pages[number - 1]
        assert title.lower() in page.text.lower()
        assert page.content.texts[-1].text == str(number)


@pytest.mark.parametrize(
    ("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4)), ("a3", (297, 420))]
)
def test_each_paper_is_filled(paper, size):
    pdf = read(session("rule"), session("weid"), paper=paper)
    assert {(round(page.width, 1), round(page.height, 1)) for page in pdf.pages} == {size}
    assert max(text.bounds[2] for text in pdf.pages[1].content.texts) > 0.9 * size[0]
    assert not faults(pdf)


def test_a_character_that_no_font_has_gets_a_sign_and_a_line_that_says_so():
    pdf = read(session("rule", names=("猫", "East", "South", "West")))
    assert says(pdf.pages[0], "Played by \ufffd, East")
    assert says(pdf.pages[0], "stands for a character that no font here has")
    assert not faults(pdf)


def test_mistakes_are_named(tmp_path):
    with pytest.raises(WprintError, match="at least one"):
        booklet([])
    with pytest.raises(WprintError, match="a4, letter, a3"):
        booklet([session("rule")], paper="a5")
    with pytest.raises(WprintError, match="Cannot read the font"):
        booklet([session("rule")], fonts=[tmp_path / "absent.ttf"])
