"""Every code that the rules can give has a sentence with the right values, and no other has."""

import ast
from importlib import import_module
from pathlib import Path
from string import Formatter
from typing import get_args

import pytest

import wprint
from wprint.games.rule.state import Phase
from wprint.wording import common

SOURCE = Path(wprint.__file__).parent
FAMILIES = ["rule", "weid", "talk", "timer"]
MAKERS = {"LINES": {"line"}, "REFUSALS": {"Refusal", "Doubt", "Malformed", "Forbidden"}}
SHARED = [*SOURCE.glob("games/*.py"), SOURCE / "catalogue.py", SOURCE / "wording/narrator.py"]

# The codes that the source spells in pieces, or looks up.
COMPUTED = {
    "f'not_in_{state.phase}'": [f"not_in_{phase}" for phase in get_args(Phase)],
    "f'cannot_{move.type}_there'": [
        f"cannot_{step}_there" for step in ("write", "unveil", "shift")
    ],
    "f'must_{step.action}'": [
        f"must_{step}" for step in ("place", "write", "unveil", "build", "corrupt", "shift")
    ],
    "f'{after.phase}_begins'": ["rise_begins", "decline_begins", "epilogue_begins"],
    "_FORBIDDEN[move.open_to]": ["keeper_only", "not_your_seat", "players_only"],
}


def given(paths, table):
    """Each code that these files can give, with the names of its values."""
    for path in paths:
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        for call in nodes:
            if isinstance(call, ast.Call) and ast.unparse(call.func) in MAKERS[table]:
                for code in spelled(call.args[0], nodes, call.lineno):
                    yield code, {keyword.arg for keyword in call.keywords}


def spelled(node, nodes, line):
    match node:
        case ast.Constant(code):
            return [code]
        case ast.IfExp(_, either, otherwise):
            return spelled(either, nodes, line) + spelled(otherwise, nodes, line)
        case ast.Name(name):
            earlier = [n for n in nodes if isinstance(n, ast.Assign) and n.lineno < line]
            set_by = [n for n in earlier if ast.unparse(n.targets[0]) == name]
            return spelled(max(set_by, key=lambda n: n.lineno).value, nodes, line)
    return COMPUTED[ast.unparse(node)]


def blanks(sentence):
    forms = [sentence] if isinstance(sentence, str) else [*sentence, "{count}"]
    return {name for form in forms for _, name, _, _ in Formatter().parse(form) if name}


def files_of(family):
    return SOURCE.glob(f"games/{family}/*.py")


@pytest.mark.parametrize("table", MAKERS)
@pytest.mark.parametrize("family", FAMILIES)
def test_each_code_has_a_sentence_and_brings_the_values_for_it(family, table):
    sentences = getattr(common, table) | getattr(import_module(f"wprint.wording.{family}"), table)
    for code, values in given([*SHARED, *files_of(family)], table):
        assert blanks(sentences[code]) <= values, code


@pytest.mark.parametrize("table", MAKERS)
@pytest.mark.parametrize("family", FAMILIES)
def test_no_sentence_of_a_game_is_unused(family, table):
    sentences = getattr(import_module(f"wprint.wording.{family}"), table)
    assert set(sentences) <= {code for code, _ in given(files_of(family), table)}


@pytest.mark.parametrize("table", MAKERS)
def test_no_shared_sentence_is_unused(table):
    paths = {*SHARED, *SOURCE.glob("games/*/*.py")}
    assert set(getattr(common, table)) <= {code for code, _ in given(paths, table)}
