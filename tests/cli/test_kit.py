import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.kits import font_for
from tests.support.pdf import Pdf
from wprint import KitOptions, make_kit

QUICK = ("kit", "weid", "--only", "glyphs", "-o", "kit.pdf")


def written(name="kit.pdf"):
    return Pdf(Path(name).read_bytes())


def test_one_command_writes_both_kits_and_says_what_they_take(wprint):
    result = wprint("kit")
    assert result.exit_code == 0
    assert "29 pages of A4, on 19 sheets of paper and 10 sheets of card" in result.stdout
    assert written("wprint-kit.pdf").title == "The Rule Game and *weid-"


def test_another_process_writes_the_same_bytes_without_loading_flask(tmp_path):
    script = (
        "import sys; from wprint.cli import main; main(sys.argv[1:], standalone_mode=False);"
        "sys.exit('flask' in sys.modules or 'companion' in sys.modules)"
    )
    words = [*shlex.split(KitOptions().command())[1:], "-o", tmp_path / "kit.pdf"]
    subprocess.run([sys.executable, "-c", script, *words], check=True)
    assert (tmp_path / "kit.pdf").read_bytes() == make_kit().pdf


def test_the_options_and_the_card_texts_load_without_reportlab():
    script = (
        "import sys, wprint.wording.cards; from wprint import KitOptions;"
        "sys.exit('reportlab' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_the_command_shown_for_any_options_gives_the_same_file(wprint, tmp_path):
    options = KitOptions(
        games=("weid", "rule"),
        names=("O’Brien, Jr.", "it's $HOME", "-x", "a\\", "山"),
        keeper="--help",
        title='Say "hi"; now',
        tables=2,
        only=("cover", "tents", "glyphs", "join"),
        paper="letter",
        size="small",
        duplex="short",
        back_offset=(-1.5, 2),
        mono=True,
        round_chips=True,
        url="http://192.168.1.20:8000/?a=1&b=2",
        fonts=(font_for(tmp_path / "my font.ttf", {"山": "W"}),),
        chips=7,
        turn_seconds=60,
        battle_seconds=5,
        markers=40,
    )
    wprint("defaults", "--paper", "a3", "--duplex", "long", "--back-offset", "3,3")
    for each in (options, KitOptions(only="glyphs"), KitOptions(only="glyphs", duplex="long")):
        assert wprint(*shlex.split(each.command())[1:], "-o", "kit.pdf").exit_code == 0
        assert written().data == make_kit(each).pdf


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("chess", "no game “chess”"),
        ("timer", "nothing to print"),
        ("missing.toml", "missing.toml"),
        ("rule --players 11", "2 to 10 players"),
        ("rule --players 0", "2 to 10 players"),
        ("weid --players 5", "4 players"),
        ("weid --names A,B,C", "4 players"),
        ("--names Solo", "2 to 10 players"),
        ("--names , ", "--names"),
        ("--players 3 --names A,B", "disagree"),
        ("--players many", "--players"),
        (f"--names A,{'B' * 41}", "40 characters"),
        ("--names A,山田", "U+5C71"),
        ("--tables 0", "1 to 200"),
        ("--tables 201", "1 to 200"),
        ("rule --tables 200 --players 10 --chips 1000", "fewer tables"),
        ("--chips 1", "2 to 1000"),
        ("--markers 33", "32, 40"),
        ("rule --only glyphs", "none of these: Glyph sheets"),
        ("--only join", "--url"),
        ("--only dice", "--only"),
        ("--paper a5", "letter"),
        ("--back-offset 1", "1.5,-2"),
        ("--back-offset nan,0", "10 mm"),
        ("--back-offset 0,11", "10 mm"),
        ("--url example.org", "http://"),
        ("rule --names 山田,Ben", "with --font FILE"),
        ("--pilot-words missing.txt", "missing.txt"),
        ("--font missing.ttf", "missing.ttf"),
        ("--font kit.pdf", "not a font"),
        ("--lang xx", "--lang"),
        ("--colour", "--help"),
        ("--only mat -o nowhere/kit.pdf", "no folder nowhere"),
        ("--only mat -o .", "is a folder"),
    ],
)
def test_a_mistake_is_one_line_and_spoils_nothing(wprint, words, cause):
    Path("kit.pdf").write_bytes(b"earlier")
    result = wprint("kit", "-o", "kit.pdf", *words.split())
    assert result.exit_code in (1, 2)
    [line] = result.stderr.splitlines()
    assert cause in line
    assert result.stdout == ""
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {"kit.pdf": b"earlier"}


@pytest.mark.parametrize(("locale", "width"), [("en_US.UTF-8", 216), ("en_IE", 210), ("C", 210)])
def test_the_paper_follows_the_locale(wprint, monkeypatch, locale, width):
    monkeypatch.setitem(os.environ, "LC_ALL", locale)
    wprint(*QUICK)
    assert round(written().pages[0].width) == width


def test_saved_defaults_hold_until_overridden_or_reset(wprint):
    wprint("defaults", "--paper", "letter", "--duplex", "short")
    shown = wprint("defaults", "--back-offset", "-1.5,2").stdout
    assert "--paper letter --duplex short --back-offset -1.5,2" in shown
    saved = {"games": "weid", "only": "glyphs", "paper": "letter", "back_offset": (-1.5, 2)}
    wprint(*QUICK)
    assert written().data == make_kit(KitOptions(duplex="short", **saved)).pdf
    wprint(*QUICK, "--duplex", "none")
    assert written().data == make_kit(KitOptions(**saved)).pdf
    assert "--paper a4 --duplex none --back-offset 0,0" in wprint("defaults", "--reset").stdout


@pytest.mark.parametrize("stored", ["{", "[]", '{"paper": "a9"}', '{"back_offset": "up"}'])
def test_damaged_defaults_are_reported_with_the_remedy(wprint, tmp_path, stored):
    wprint("defaults", "--paper", "a3")
    (tmp_path / "config" / "printer.json").write_text(stored)
    assert "wprint defaults --reset" in wprint(*QUICK).stderr
    assert wprint("defaults", "--reset").exit_code == wprint(*QUICK).exit_code == 0


def test_the_test_sheet_ignores_a_saved_offset(wprint):
    wprint("calibrate", "-o", "before.pdf")
    wprint("defaults", "--back-offset", "2,2")
    assert wprint("calibrate").exit_code == 0
    assert written("wprint-calibration.pdf").data == written("before.pdf").data
    assert len(written("before.pdf").pages) == 2


def test_an_unknown_command_is_one_line(wprint):
    result = wprint("kti")
    assert (result.exit_code, len(result.stderr.splitlines())) == (2, 1)
