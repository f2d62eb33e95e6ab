import re

import pytest

from tests.booklet.games import photo, random_session, session
from tests.booklet.reading import page_with, read, says
from tests.support.samples import accepted_moves, begin, play
from wprint.booklet.job import booklet
from wprint.games.weid.lexicon import lexicon

MOVES = accepted_moves("weid")
HIDDEN = {"WAO": "bitter", "PIT": "light", "DOL": "safe", "SOLPIT": "golden"}
UNDO = {"type": "undo"}


@pytest.fixture(scope="module")
def pdf():
    return read(session("weid"))


def after(*moves):
    return session("weid", play(begin("weid"), *moves, force=True))


def test_every_open_word_has_its_entry(pdf):
    words = lexicon(session("weid").log.state).values()
    assert len(words) == 25
    for lexeme in words:
        senses = r"\W*\d?\s*".join(sense.meaning for sense in lexeme.senses)
        entry = rf"\b{lexeme.word}[¹²]? {lexeme.spot.corner} (1 )?{senses}"
        assert re.search(entry, page_with(pdf, "The dictionary").text), entry


@pytest.mark.parametrize(
    "text",
    [
        "WAR + MAN > WARMAN “soldier” > WARDAN “mercenary” > ARDAN > ARDANE"
        "Written by North on Glyph 5. Shifted by South.",
        "Middle M becomes D Brought by West. It changed 5 words. PMT > PDT WARMAN > WARDAN",
        "SOLE¹ “king” once SOL SOLE² “omens” once SAL",
        "Lost words modifier Written by South on Glyph 3.",
        "WAR + MAN WAG conflict WAR war WARMAN soldier MAN man WARMAK to march",
        "11 WARDAN soldier > mercenary South shifts the concrete corner of Glyph 5.",
        "soldier† ARDANE",
    ],
)
def test_the_sample_language_is_told_in_full(pdf, text):
    assert says(pdf, text)


def test_no_hidden_word_or_meaning_is_printed(pdf):
    printed = re.findall(r"\w+", pdf.text.replace("to light", ""))  # an open word's meaning
    assert not {*HIDDEN, *HIDDEN.values()} & set(printed)


@pytest.mark.parametrize("count", [8, 10, 20, 40, 60, len(MOVES)])
def test_the_bytes_do_not_depend_on_what_is_hidden(count):
    table = after(*MOVES[:count])
    hidden = {(spot.glyph, spot.corner) for spot in table.log.state.spots("hidden")}
    assert hidden

    def other(move):
        if move["type"] != "write" or (move["glyph"], move["corner"]) not in hidden:
            return move
        first = table.log.state[table.log.state.first_spot(move["glyph"])].written
        return {**move, "word": "Q" + first[1:], "meaning": "something else altogether"}

    assert booklet([after(*map(other, MOVES[:count]))]) == booklet([table])


def test_an_unveiling_that_is_taken_back_hides_the_word_again():
    unveiled = MOVES[:10]
    assert says(read(after(*unveiled)), "WAR abstract war")
    story = {"type": "annotate", "glyph": 2, "corner": "abstract", "word": "XYZZY"}
    assert booklet([after(*unveiled, story, UNDO)]) == booklet([after(*unveiled[:-1])])


def test_revealed_words_join_the_dictionary_uncorrupted():
    pdf = read(after(*MOVES, {"type": "reveal"}))
    for word, meaning in HIDDEN.items():
        assert says(pdf, f"{word} modifier {meaning}")
    assert says(pdf, "escaped every Corruption")
    assert not says(pdf, "Lost words")


def test_a_word_left_on_paper_keeps_its_place():
    untyped = [{k: v for k, v in m.items() if k != "word"} if m == MOVES[4] else m for m in MOVES]
    pdf = read(after(*untyped))
    assert says(pdf, "Words left on paper abstract 1 war 2 winter")
    assert says(pdf, "… + MAN > … “soldier” > … “mercenary”")


def test_stories_follow_their_vignettes():
    told = {"type": "annotate", "glyph": 0, "corner": "concrete"}
    rise, decline = {**told, "story": "It rose.", "phase": "rise"}, {**told, "story": "He fell."}
    pdf = read(after(*MOVES, rise, decline))
    assert says(pdf, "1 SOL sun North places Glyph 1. It rose.")
    assert says(pdf, "East shifts the concrete corner of Glyph 1. He fell.")


def test_only_pictures_of_what_is_on_the_table_are_shown():
    log = after(*MOVES[:3], UNDO).log
    kept = {"glyph-1": photo(1), "vignette-2": photo(2)}
    stale = {"glyph-3": photo(3), "vignette-3": photo(4)}
    data = booklet([session("weid", log, pictures=kept | stale)])
    assert [picture in data for picture in (kept | stale).values()] == [True, True, False, False]


def test_a_paper_only_table_gets_its_turns_and_room_to_write():
    table = random_session("weid", 1, words=False)
    pdf = read(table)
    assert table.log.game.is_over(table.log.state)
    assert says(pdf, "Setup 1 North places Glyph 1.")
    assert says(pdf, "Decline, Period 4 North brings a Corruption.")
    assert "corner of Glyph" not in pdf.text  # the companion only guessed which
    ruled = [ln for page in pdf.pages for ln in page.content.lines if 70 < ln.size[0] < 90]
    assert len(ruled) > 2 * table.log.state.vignettes
