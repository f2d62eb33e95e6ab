from itertools import combinations

import pytest

from tests.booklet.games import largest_language, random_session, session, short
from wprint.booklet.weid.etymology import headwords, sources, stages
from wprint.booklet.weid.tree import family_tree
from wprint.games.weid.lexicon import lexicon
from wprint.games.weid.moves import Spot
from wprint.text import alphabetical

WARMAN = Spot(4, "concrete")


@pytest.fixture(scope="module")
def words():
    return lexicon(session("weid").log.state)


def test_a_shift_follows_its_periods_corruption(words):
    assert stages(words[WARMAN]) == [
        ("WARMAN", "soldier"),
        ("WARDAN", "mercenary"),
        ("ARDAN", None),
        ("ARDANE", None),
    ]


def test_a_shift_is_a_stage_even_where_the_sound_stays(words):
    assert stages(words[Spot(0, "concrete")]) == [("SOL", "sun"), ("SOL", "king"), ("SOLE", None)]


def test_only_homophones_are_numbered(words):
    numbered = [word for word in headwords(words).values() if not word.isalpha()]
    assert numbered == ["DOME¹", "DOME²", "SOLE¹", "SOLE²"]


def test_accents_only_break_ties():
    assert sorted(["EZ", "ÉA", "F", "EA"], key=alphabetical) == ["EA", "ÉA", "EZ", "F"]


def test_a_compounds_tree_runs_from_its_parts_roots_to_its_variants(words):
    branches = family_tree(words, WARMAN).branches
    assert [(words[a.spot].written, words[b.spot].written, joins) for a, b, joins in branches] == [
        ("WAG", "WAR", False),
        ("WAR", "WARMAN", True),
        ("MAN", "WARMAN", True),
        ("WARMAN", "WARMAK", False),
    ]


def test_trees_hold_every_part_and_no_two_words_in_one_place():
    logs = [largest_language(short), *(random_session("weid", seed).log for seed in range(8))]
    languages = [lexicon(log.state) for log in logs]
    compounds = [(words, each) for words in languages for each in words.values() if each.parts]
    assert len(compounds) > 10
    for words, compound in compounds:
        tree = family_tree(words, compound.spot)
        assert {node.spot for node in tree.nodes if node.column == 1} == set(sources(compound))
        assert all(0 <= node.row <= tree.rows - 1 for node in tree.nodes)
        for a, b in combinations(tree.nodes, 2):
            assert a.column != b.column or abs(a.row - b.row) >= 1
