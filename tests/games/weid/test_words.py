import pytest

from wprint.games.weid.words import (
    Corruption,
    differ_by_one_letter,
    forms,
    is_consonant_vowel_consonant,
    letters,
    split,
    upper,
)


def slashed(thirds):
    return "/".join("".join(third) for third in thirds)


def corrupted(word, *laws):
    return slashed(forms(letters(word), tuple(Corruption(0, *law.split()) for law in laws))[-1])


@pytest.mark.parametrize("thirds", ["S/O/L", "WA/RM/AN", "K/IT/E", "S/TON/E", "/OX/", "/A/"])
def test_a_word_is_split_in_thirds_with_the_spare_letters_in_the_middle(thirds):
    assert slashed(split(letters(thirds.replace("/", "")))) == thirds


@pytest.mark.parametrize(
    ("word", "law", "result"),
    [
        ("WARMAN", "change middle M D", "WA/RD/AN"),
        ("WARMAN", "change initial A O", "WO/RM/AN"),
        ("WARMAN", "change final M D", "WA/RM/AN"),
        ("SOLLAN", "change middle L R", "SO/RR/AN"),
        ("SOLLAN", "drop middle L", "SO//AN"),
        ("SOL", "add initial E", "ES/O/L"),
        ("SOL", "add middle E", "S/OE/L"),
        ("SOL", "add final E", "S/O/LE"),
        ("SÉL", "change middle E A", "S/É/L"),
    ],
)
def test_a_corruption_acts_on_one_third(word, law, result):
    assert corrupted(word, law) == result


def test_a_word_is_never_split_again():
    assert corrupted("SOL", "drop initial S", "change initial O U", "add initial K") == "K/O/L"


def test_a_word_that_would_vanish_stays_as_it_is():
    assert corrupted("SOL", "drop initial S", "drop final L", "drop middle O") == "/O/"


@pytest.mark.parametrize("word", ["SÉL", "SE\u0301L", "Q\u0303AN", "कमीज", "한국어"])
def test_a_letter_is_what_a_reader_sees_as_one(word):
    assert len(letters(word)) == 3


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("sél", "SÉL"), ("se\u0301l", "SÉL"), ("maß", "MAẞ"), ("фон", "ФОН"), ("ǰan", "J\u030cAN")],
)
def test_words_are_kept_in_upper_case_with_as_many_letters(typed, kept):
    assert upper(typed) == kept


@pytest.mark.parametrize("word", ["SOL", "ÇÉL", "SYL", "YAY", "SØL", "ŁAẞ", "ДОМ", "한국어"])
def test_consonant_vowel_consonant(word):
    assert is_consonant_vowel_consonant(letters(word))


@pytest.mark.parametrize("word", ["AMT", "ÉON", "SLL", "SÇL", "SO1", "SO", "BŁT", "SẞL", "SĐL"])
def test_not_consonant_vowel_consonant(word):
    assert not is_consonant_vowel_consonant(letters(word))


def test_a_replaced_letter_may_take_several_code_points():
    assert differ_by_one_letter(letters("SOL"), letters("SQ\u0303L"))
    assert not differ_by_one_letter(letters("SOL"), letters("SLO"))
