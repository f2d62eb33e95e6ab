"""Every kind of page, at its fullest, in every language."""

from dataclasses import replace

import pytest

from tests.booklet import games
from tests.booklet.games import longest_names, photo, random_session, series, session, unbroken
from tests.booklet.reading import faults, read, says, squeezed
from tests.support.pdf import Pdf
from tests.support.samples import accepted_moves, begin, play
from wprint import i18n
from wprint.booklet.job import booklet
from wprint.games import limits
from wprint.games.weid.lexicon import lexicon

pytestmark = pytest.mark.slow


def with_pictures(table):
    subjects = table.log.game.subjects(table.log.state)
    sizes = [(160, 120), (120, 160), (400, 20), (20, 400)]
    pictures = {key: photo(n % 5, sizes[n % 4]) for n, key in enumerate(subjects) if n % 3}
    return replace(table, pictures=pictures)


def longest_round():
    log = play(series(3, 10, unbroken, limits.MOST_CHIPS), {"type": "end"})
    return session("rule", log, names=longest_names(10), keeper=unbroken(limits.NAME))


TABLES = {
    "samples": lambda: [session("rule"), with_pictures(session("weid"))],
    "longest round": lambda: [longest_round()],
    "long series": lambda: [session("rule", series(30, 7))],
    "most Glyphs": lambda: [session("weid", games.largest_language(games.short))],
    "paper only": lambda: [with_pictures(random_session("weid", 1, words=False))],
    "largest file": lambda: [games.largest_file_game()],
    "mishaps": lambda: [random_session(game, 3) for game in ("rule", "weid", "tomb", "timer")],
}


@pytest.mark.parametrize("language", i18n.languages())
@pytest.mark.parametrize("tables", TABLES)
def test_nothing_overlaps_or_strays(tables, language):
    with i18n.speaking(language):
        assert not faults(read(*TABLES[tables](), paper="letter"))


def test_the_largest_language_with_the_longest_texts_is_printed_whole():
    log = games.largest_language(unbroken)
    pdf = read(with_pictures(session("weid", log, names=longest_names(4))), paper="letter")
    assert len(log.state.glyphs) == 19
    assert not faults(pdf)
    text = "".join(squeezed(page.text).rpartition("KXQM")[0] for page in pdf.pages)  # no footers
    for lexeme in lexicon(log.state).values():
        assert lexeme.word in text
        for sense in lexeme.senses:
            assert sense.meaning in text
            assert (sense.story or "") in text


def test_the_widest_characters_still_stay_on_the_page():
    table = session("rule", series(2, 10, lambda length, number=0: "⸻" * length))
    assert [fault for fault in faults(read(table)) if not fault.endswith(" pt")] == []


@pytest.mark.parametrize("game", ["rule", "weid"])
def test_there_is_a_booklet_after_every_move(game):
    log, booklets = begin(game), set()
    for move in accepted_moves(game):
        log = play(log, move)
        booklets.add(booklet([session(game, log)]))
    assert len(booklets) == log.seq


def test_a_table_that_can_take_no_more_moves():
    pdf = Pdf(booklet([session("rule", games.full_log())]))
    assert says(pdf.pages[0], f"{limits.MOVES} moves")
    assert not [fault for page in pdf.pages[::-40] for fault in page.faults()]
