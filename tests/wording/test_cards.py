import pytest

from wprint.catalogue import RULES_VERSION, find
from wprint.games.refusal import Malformed
from wprint.games.rule.options import RuleOptions
from wprint.i18n import languages, speaking
from wprint.wording.cards import cards, pilot_words


@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize("family", ["rule", "weid"])
def test_cards_are_plain_text_with_their_leads_and_rulings_in_every_language(family, lang):
    def shape(card):
        return [(each.ruling, bool(each.lead)) for each in card.paragraphs]

    english = cards(family, find(family).house({}), RULES_VERSION)
    with speaking(lang):
        for key, card in cards(family, find(family).house({}), RULES_VERSION).items():
            assert shape(card) == shape(english[key])
            for paragraph in card.paragraphs:
                assert paragraph.lead + paragraph.rest == paragraph.text
                assert not set("*{}") & set(paragraph.text)


def test_cards_give_the_tables_own_numbers():
    assert "3 minutes" in cards("rule", RuleOptions(), 1)["turn"].paragraphs[0].text
    assert "1 minute " in cards("rule", RuleOptions(turn_seconds=60), 1)["turn"].paragraphs[0].text


@pytest.mark.parametrize("lang", languages())
def test_there_are_two_dozen_different_pilot_words(lang):
    with speaking(lang):
        assert len(set(pilot_words(RuleOptions()))) == 24


def test_a_pilot_word_that_is_too_long_is_refused_after_any_number_of_others():
    words = "a, " * 500
    assert find("rule").game(2, {"pilot_words": words + "x" * 60}).options.pilot_words
    with pytest.raises(Malformed):
        find("rule").game(2, {"pilot_words": words + "x" * 61})
