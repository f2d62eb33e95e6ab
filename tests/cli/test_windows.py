"""The command on Windows, whose own functions are played by a stand-in."""

import os
import sys
from types import SimpleNamespace

import click
import pytest

from tests.support.pdf import Pdf
from wprint import windows
from wprint.cli import main
from wprint.i18n import speaking, system_language
from wprint.kit.printer import usual_options

FRENCH, AMERICAN, ITALIAN = 0x040C, 0x0409, 0x0410


class Kernel32:
    def __init__(self):
        self.display_language = self.regional_format = AMERICAN
        self.mode, self.has_colours = 0b011, True

    def GetUserDefaultUILanguage(self):
        return self.display_language

    def GetUserDefaultLCID(self):
        return self.regional_format

    def GetStdHandle(self, which):
        return {-11: 7}[which]

    def GetConsoleMode(self, console, mode):
        mode.contents.value = self.mode
        return console.value == 7

    def SetConsoleMode(self, console, mode):
        if self.has_colours:
            self.mode = mode
        return self.has_colours


@pytest.fixture
def system(wprint, monkeypatch):
    kernel32 = Kernel32()
    monkeypatch.setattr(windows, "kernel32", lambda: kernel32)
    monkeypatch.setattr(click.core, "os", SimpleNamespace(**{**vars(os), "name": "nt"}))
    for variable in ("LC_ALL", "LC_MESSAGES", "LC_PAPER", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    return kernel32


@pytest.fixture
def typed(system, monkeypatch):
    """Runs a command line as the system hands it over, which is when click would expand it."""

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["wprint", *words])
        main(prog_name="wprint", standalone_mode=False)

    return run


@pytest.mark.parametrize(
    ("display", "regional", "lang", "paper"),
    [(FRENCH, AMERICAN, "fr", "letter"), (AMERICAN, ITALIAN, "en", "a4")],
)
def test_the_display_sets_the_language_and_the_region_sets_the_paper(
    system, display, regional, lang, paper
):
    system.display_language, system.regional_format = display, regional
    with speaking(system_language()):
        options = usual_options()
    assert (options.lang, options.paper) == (lang, paper)


@pytest.mark.parametrize("title", ["*weid-", "Night [12]", "$HOME night", "~"])
def test_what_was_typed_is_not_taken_for_a_pattern(typed, tmp_path, title):
    for name in ("my weid-", "Night 1"):
        (tmp_path / "work" / name).touch()
    typed("kit", "rule", "--quick", "--title", title, "-o", "kit.pdf")
    assert title in Pdf((tmp_path / "work" / "kit.pdf").read_bytes()).text


def test_a_path_may_still_start_from_home(typed, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    typed("calibrate", "-o", "~/sheet.pdf")
    assert (tmp_path / "sheet.pdf").exists()


@pytest.mark.parametrize("has_colours", [True, False])
def test_escape_codes_go_only_to_a_console_that_obeys_them(
    system, typed, monkeypatch, capsys, has_colours
):
    system.has_colours = has_colours
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    drawing = click.Command("draw", callback=lambda: click.secho("█", bg="bright_white"))
    monkeypatch.setattr(main, "get_command", lambda *_: drawing)
    typed("draw")
    assert system.mode == (0b111 if has_colours else 0b011)
    assert ("\x1b[" in capsys.readouterr().out) == has_colours
