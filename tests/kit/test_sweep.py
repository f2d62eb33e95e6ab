"""No overlap, clipped text, blank page, unembedded font or ink in the margin, however it is set."""

from itertools import product

import pytest

from tests.support.kits import EVERYTHING, GLYPH_SIDES, back_pages
from tests.support.pdf import Pdf
from wprint import KitOptions, make_kit
from wprint.catalogue import PRINTABLE
from wprint.i18n import languages
from wprint.paper.geometry import PAPERS

DUPLEX = ("none", "long", "short", "manual")
pytestmark = [pytest.mark.slow, pytest.mark.parametrize("lang", languages())]


def faults(*games, **options):
    options = KitOptions(games=games, **options)
    pdf = Pdf(make_kit(options).pdf)
    return pdf.faults(may_be_blank=back_pages(pdf, options.duplex))


def in_turn(cases, lang):
    """English takes every case, and each other language a share that meets every value."""
    return cases if lang == "en" else cases[languages().index(lang) :: 5]


@pytest.mark.parametrize("paper", PAPERS)
def test_every_game_on_every_paper(paper, lang):
    assert faults(*PRINTABLE, paper=paper, url="http://192.168.1.20:8000", lang=lang) == []


@pytest.mark.parametrize("paper", PAPERS)
def test_every_size_and_duplex(paper, lang):
    only = ("cover", "glyphs", "vignettes")
    for size, duplex in in_turn(list(product(GLYPH_SIDES, DUPLEX)), lang):
        options = {"paper": paper, "size": size, "duplex": duplex, "back_offset": (4, -4)}
        assert faults("weid", only=only, lang=lang, **options) == [], options


def test_every_number_of_players(lang):
    for players in range(2, 11):
        options = {"paper": list(PAPERS)[players % 3], "round_chips": players % 2 == 0}
        assert faults("rule", players=players, lang=lang, **options) == [], players


@pytest.mark.parametrize("game", [*PRINTABLE, EVERYTHING])
def test_each_games_own_opening_page(game, lang):
    assert faults(game, only="cover", duplex="manual", round_chips=True, lang=lang) == []


@pytest.mark.parametrize("name", ["W" * 39, "Maria-Wilhelmina Wąsowska de Montmorency"[:39]])
def test_the_longest_names_title_and_address(name, lang):
    options = {
        "names": [f"{name}{seat}" for seat in range(10)],
        "keeper": name,
        "title": ("An uncommonly long evening of word games " * 3)[:120],
        "url": "https://example.org/" + "a1" * 140,
        "only": ("cover", "tents", "scoresheet", "join"),
    }
    assert faults(tables=2, duplex="manual", lang=lang, **options) == []
    assert faults("weid", duplex="manual", lang=lang, **options | {"names": [name] * 4}) == []
