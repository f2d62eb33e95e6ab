"""The print page and a table's own kit, over HTTP."""

import html
import io
import re
import shlex
import shutil
import subprocess
import sys
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from companion.documents.kits import MOST_PICTURES
from companion.server.workers import MOST_WAITING
from companion.services.library import GameLibrary
from companion.services.tables import Tables
from companion.store.database import Database
from companion.web.pages.print_form import FIELDS
from tests.companion.stored import stored
from tests.support.kits import font_for
from tests.support.pdf import Pdf
from tests.support.samples import PARLOUR
from tests.support.server import NAMES, Server, wprint
from wprint.catalogue import Listing, find


def text_of(page, tag):
    inside = re.search(rf"<{tag}>(.*?)</{tag.split()[0]}>", page.text, re.DOTALL)[1]
    return html.unescape(re.sub("<.*?>", "", inside))


def problem(page):
    return text_of(page, 'p class="problem"')


def pictures(page):
    """By page number."""
    found = re.findall(r'#page=(\d+)"[^>]*>\s*<img src="data:image/webp;base64,(.*?)"', page.text)
    return {int(number): Image.open(io.BytesIO(b64decode(data))) for number, data in found}


def shelve(app, listing):
    with closing(Database(app.data)) as database:
        GameLibrary(database).add(listing)


def by_command_and_by_download(app, choices, folder):
    page = app.ask("GET", "/print", params=choices).raise_for_status()
    result = wprint(*shlex.split(text_of(page, "code"))[1:], cwd=folder)
    assert result.returncode == 0, result.stderr
    assert text_of(page, 'span lang="en"') in result.stdout
    download = app.ask("GET", "/print/kit.pdf", params=choices)
    return (folder / "wprint-kit.pdf").read_bytes(), download.content


@pytest.mark.parametrize(
    "choices",
    [
        {},
        {"game": ["tomb", "rule"], "players": 5, "tables": 2, "paper": "a3", "round_chips": "on"},
        {"game": "weid", "duplex": "long", "right": "−1,5", "up": "0.123456789", "size": "small"},
        {"game": "weid", "duplex": "manual", "markers": 40, "only": ["glyphs", "cards"]},
        {
            **{"game": "rule", "paper": "letter", "mono": "on", "players": 9, "keeper": "--help"},
            **{
                "names": "Zoe\u0308 O’Neil\r\nSmith\\, Jr\r\n$HOME\\",
                "title": "<b>“It's”</b> & co",
            },
            **{"url": "http://table.test/?a=1&b=2", "chips": 7, "turn_seconds": 90},
            "battle_seconds": 5,
        },
    ],
)
@pytest.mark.slow
def test_the_command_shown_gives_the_same_bytes(app, tmp_path, choices):
    by_command, by_download = by_command_and_by_download(app, choices, tmp_path)
    assert by_command == by_download


@pytest.mark.slow
def test_the_hosts_games_and_fonts_are_used_and_their_folders_are_not_shown(tmp_path):
    font = font_for(tmp_path / "han.ttf", {"美": "M"})
    shutil.copy(PARLOUR, tmp_path)
    with Server(tmp_path / "data", "--font", font) as server:
        shelve(server, find(PARLOUR))
        choices = {"game": "parlour", "names": "美\nBen"}
        by_command, by_download = by_command_and_by_download(server, choices, tmp_path)
        assert by_command == by_download
        assert all(word in Pdf(by_download).text for word in ("Parlour", "美"))
        page = server.ask("GET", "/print", params=choices).text
        assert "holds parlour.toml and han.ttf" in page
        assert str(tmp_path) not in page
        table = server.table(players=["美", "Ben"])
        assert "美" in Pdf(server.ask("GET", f"{table.path}/kit.pdf").content).text


def test_there_is_a_picture_of_each_page_that_has_ink(app):
    choices = {"game": "weid", "duplex": "long", "paper": "letter"}
    kit = Pdf(app.ask("GET", "/print/kit.pdf", params=choices).content)
    shown = pictures(app.ask("GET", "/print", params=choices))
    assert list(shown) == [number for number, page in enumerate(kit.pages, 1) if page.text]
    assert shown[1].width / shown[1].height == pytest.approx(8.5 / 11, abs=0.01)
    assert all(picture.convert("L").getextrema()[0] < 200 for picture in shown.values())


def test_a_long_kit_shows_its_first_pages(app):
    page = app.ask("GET", "/print?game=rule&tables=5")
    assert len(pictures(page)) == MOST_PICTURES
    assert "The PDF has them all" in page.text


@pytest.mark.parametrize(
    ("choices", "told"),
    [
        ({"paper": "a4"}, "Tick at least one game."),
        ({"game": str(PARLOUR)}, "“Games” has no such choice."),
        ({"game": "timer"}, "“Games” has no such choice."),
        ({"tables": 51}, "“Tables” takes a whole number from 1 to 50."),
        ({"players": "six"}, "“Players at a table” takes a whole number"),
        ({"game": "weid", "names": "Ana\nBen"}, "*weid- is for 4 players, not 2."),
        ({"names": "n" * 41}, "Shorten it to 40 characters."),
        ({"duplex": "long", "up": "nan"}, "“Move backs up (Y)” takes millimetres"),
        ({"url": "example.org"}, "starting with http://"),
        ({"only": "join"}, "A join card needs an address."),
        ({"game": "rule", "only": "glyphs"}, "Choose another piece"),
    ],
)
@pytest.mark.parametrize("path", ["/print", "/print/kit.pdf"])
def test_a_mistake_comes_back_with_the_form_in_plain_words(app, path, choices, told):
    page = app.ask("GET", path, params={**choices, "title": "Still here"})
    assert page.status_code == 400
    assert told in problem(page)
    assert "--" not in problem(page)
    assert 'value="Still here"' in page.text


def test_the_page_has_a_control_for_every_option_that_a_visitor_may_choose(app):
    named = set(re.findall(r'name="(\w+)"', app.ask("GET", "/print").text))
    missing = {field.name for field in FIELDS.values()} - named
    assert (missing, {"right", "up"} <= named) == ({"fonts", "back_offset"}, True)


def test_a_typed_letter_that_no_font_has_is_named(app):
    assert "“美”" in problem(app.ask("GET", "/print", params={"title": "美"}))


@settings(derandomize=True, database=None, deadline=None, max_examples=80)
@given(
    st.dictionaries(
        st.sampled_from(
            [
                *(field.name for field in FIELDS.values()),
                "game",
                "right",
                "up",
                "turn_seconds_minutes",
            ]
        ),
        st.sampled_from(["", "0", "-1", "²", "٣", "1e9", "inf", ",", "\\", "9" * 5000]) | st.text(),
        max_size=2,
    )
)
def test_nothing_typed_breaks_the_page(app, typed):
    choices = {"game": "rule", "only": "tents", "duplex": "short", **typed}
    assert app.ask("GET", "/print", params=choices).status_code in (200, 400)


def test_a_crowd_of_printers_is_turned_away_and_play_goes_on(server):
    table = server.table()
    paths = [f"/print/kit.pdf?game=bloc&title={number}" for number in range(3 * MOST_WAITING)]
    with ThreadPoolExecutor(len(paths)) as crowd:
        replies = crowd.map(server.http.get, paths)
        assert table.ask("GET", "/record.pdf").status_code == 200
        assert {reply.status_code for reply in replies} == {200, 429}
    assert server.ask("GET", paths[0]).status_code == 200


def test_the_test_sheet_is_the_commands_whatever_the_offset(app, tmp_path):
    wprint("calibrate", "--paper", "letter", cwd=tmp_path)
    reply = app.ask("GET", "/print/calibration.pdf?paper=letter&duplex=long&right=3&save=")
    assert reply.content == (tmp_path / "wprint-calibration.pdf").read_bytes()
    assert reply.headers["Content-Disposition"].startswith("attachment")


def test_a_tables_kit_has_its_names_options_and_qr_code(app):
    table = app.table(players=["Zoë", "美", "Ἑλένη"], chips=7, turn_seconds=45)
    kit = Pdf(app.ask("GET", f"{table.path.lower()}/kit.pdf?paper=letter").content)
    expected = ("Zoë", "Ἑλένη", "\ufffd stands for", "7 chips", "45 seconds", table.code)
    assert [words for words in expected if words not in kit.text] == []
    assert [url for page in kit.pages for url in page.qr_codes()] == [app.url + table.path]
    assert round(kit.pages[0].width) == 216


def test_a_workshops_table_prints_its_place_and_its_keeper(app):
    with closing(Database(app.data)) as database:
        table = stored(Tables(database), "rule", keeper="Kim", label="Table 3", occasion="Friday")
    kit = Pdf(app.ask("GET", f"/t/{table.code}/kit.pdf?only=scoresheet").content)
    assert (kit.title, "Kim" in kit.text, "Table 3" in kit.text) == ("Friday", True, True)


def test_a_table_prints_the_game_file_that_it_began_with(app):
    first = find(PARLOUR)
    shelve(app, first)
    table = app.table("parlour", NAMES)
    shelve(app, Listing(first.id, first.source.replace("Pay a bean", "Pay a pea")))
    assert "Pay a bean" in Pdf(app.ask("GET", f"{table.path}/kit.pdf").content).text
    assert "Pay a pea" in Pdf(app.ask("GET", "/print/kit.pdf?game=parlour").content).text


def test_there_is_no_kit_for_a_timer_or_a_wrong_code(app):
    timer = app.ask("GET", f"{app.table('timer', []).path}/kit.pdf")
    assert (timer.status_code, "nothing to print" in timer.text) == (400, True)
    assert app.ask("GET", "/t/OOPS/kit.pdf").status_code == 404


def test_the_server_itself_loads_nothing_that_draws():
    code = "import sys, companion.web.app, companion.server.runner; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"reportlab", "pypdfium2"} & set(loaded)
