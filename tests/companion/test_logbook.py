"""log.json and log.csv, as each kind of viewer gets them."""

import csv
import io
import json

import pytest

from tests.support.samples import accepted_moves
from tests.support.server import NAMES

RULE, WEID = accepted_moves("rule"), accepted_moves("weid")
SECRET = {**WEID[4], "word": "WAZ", "meaning": "a quarrel"}
BLANKED = {"type": "write", "seat": 0, "glyph": 2, "corner": "abstract"}
UNDO = {"type": "undo"}


def log(table, by=...):
    return table.ask("GET", "/log.json", by).raise_for_status().json()


def sheet(table, by=...):
    text = table.ask("GET", "/log.csv", by).raise_for_status().content.decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text, newline="")))


def readers(table, viewers):
    """Those who find the secret in each file."""
    return [
        {name for name, token in viewers.items() if "quarrel" in table.ask("GET", file, token).text}
        for file in ("/log.json", "/log.csv")
    ]


@pytest.fixture
def weid(app):
    table = app.table("weid")
    viewers = {"keeper": table.token, "writer": table.sit(0), "other": table.sit(1), "guest": None}
    table.play(*WEID[:4], SECRET)
    return table, viewers


def test_the_log_says_who_did_what_and_what_was_taken_back(app):
    table = app.table(chips=12)
    east = table.sit(1)
    started = table.play(RULE[0])["now"]
    table.play(RULE[2], by=east)
    repeat = {"type": "propose", "seat": 0, "word": "robin", "bet": 3}
    ended = table.play({**repeat, "force": True}, UNDO)["now"]
    found = log(table, by=None)
    moves = found.pop("moves")
    options = {"chips": 12, "turn_seconds": 180, "battle_seconds": 10, "pilot_words": ""}
    assert found == {"format": 1, "game": "rule", "players": NAMES, "options": options}
    assert [started <= move.pop("at") <= ended for move in moves][1:] == [True] * 3
    assert moves == [
        {"seq": 1, "by": "keeper", "forced": False, "undone": False, "move": RULE[0]},
        {"seq": 2, "by": 1, "forced": False, "undone": False, "move": RULE[2]},
        {"seq": 3, "by": "keeper", "forced": True, "undone": True, "move": repeat},
        {"seq": 4, "by": "keeper", "forced": False, "undone": False, "move": UNDO},
    ]
    rows = sheet(table)
    assert [(row["seq"], row["by"], row["forced"], row["undone"], row["type"]) for row in rows] == [
        ("1", "keeper", "0", "0", "pilot"),
        ("2", "East", "0", "0", "propose"),
        ("3", "keeper", "1", "1", "propose"),
        ("4", "keeper", "0", "0", "undo"),
    ]
    assert [json.loads(row["move"]) for row in rows] == [move["move"] for move in moves]
    assert "sparrow" in rows[0]["text"]


def test_a_hidden_word_is_in_its_writers_log_alone(weid):
    table, viewers = weid
    assert readers(table, viewers) == [{"writer"}] * 2
    assert log(table, viewers["writer"])["moves"][4]["move"] == SECRET
    assert log(table)["moves"][4]["move"] == BLANKED


def test_a_word_that_was_taken_back_stays_hidden_when_its_corner_is_unveiled(weid):
    table, viewers = weid
    table.play(UNDO, *WEID[4:10])
    assert readers(table, viewers) == [{"writer"}] * 2
    assert log(table, by=None)["moves"][6]["move"] == WEID[4]


def test_an_unveiled_word_is_everyones_until_that_is_undone(weid):
    table, viewers = weid
    table.play(*WEID[5:10])
    assert readers(table, viewers) == [set(viewers)] * 2
    table.play(UNDO)
    assert readers(table, viewers) == [{"writer"}] * 2


def test_excel_reads_the_accents(app):
    table = app.table(players=["Zoë", "Ἑλένη"])
    zoe = table.sit(0)
    table.play({"type": "note", "text": 'Déjà vu, "twice"\nover'}, by=zoe)
    reply = table.ask("GET", "/log.csv")
    assert reply.content.startswith(b"\xef\xbb\xbfseq,at,by,forced,undone,type,text,move\r\n")
    assert reply.headers["Content-Disposition"] == f'attachment; filename="{table.code}-log.csv"'
    (row,) = sheet(table)
    assert row["by"] == "Zoë"
    assert 'Déjà vu, "twice"' in row["text"]


@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize("formula", ["=1+1", "+1", "-1", "@SUM(1)", "＝1", 'a;=1;"=2', "a; =1"])
def test_no_cell_is_a_formula_wherever_excel_splits_the_lines(app, formula, delimiter):
    table = app.table(players=[formula, "East"])
    player = table.sit(0)
    table.play({"type": "pilot", "word": formula})
    table.play({"type": "note", "text": f"{formula}\n{formula}"}, RULE[1], by=player)
    text = table.ask("GET", "/log.csv").content.decode("utf-8-sig")
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
    assert [cell for row in rows for cell in row if cell.lstrip().startswith(tuple("=+-@＝"))] == []
    assert json.loads(sheet(table)[0]["move"])["word"] == formula
    assert log(table)["players"][0] == formula
