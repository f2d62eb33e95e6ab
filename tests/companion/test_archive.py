"""Exports come back whole, and nothing else comes back at all."""

import base64
import json
import tracemalloc
from contextlib import closing, suppress
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs
from PIL import Image

from companion.documents import exports
from companion.documents.pictures import prepared
from companion.model import limits
from companion.render import logbook
from companion.services.tables import Tables
from companion.store.database import Database
from tests.companion.stored import checked, noise, photo, saved, stored
from tests.support.random_games import random_moves
from tests.support.samples import PARLOUR, accepted_moves
from wprint.errors import WprintError
from wprint.games import limits as game_limits
from wprint.games.viewer import SPECTATOR

WEID, RULE = accepted_moves("weid"), accepted_moves("rule")
SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=400)


@pytest.fixture(scope="module")
def here(tmp_path_factory):
    with closing(Database(tmp_path_factory.mktemp("here"))) as database:
        yield Tables(database)


@pytest.fixture(scope="module")
def there(tmp_path_factory):
    with closing(Database(tmp_path_factory.mktemp("there"))) as database:
        yield Tables(database)


@pytest.fixture(scope="module")
def files(here):
    """An export of each kind of table, as parsed JSON."""
    paper = [{"type": "turn", "seat": seat} for seat in range(4)]
    tables = {
        "rule": stored(here, "rule", RULE[:12], ["Zoë", "李", "South", "West"]),
        "weid": stored(here, "weid", WEID[:12], pictures={"glyph-1": prepared(photo())}),
        "paper": stored(here, "weid", paper, options={"words": False}),
        "file": stored(here, PARLOUR, [{"type": "pay", "seat": 0}, {"type": "start"}]),
        "timer": stored(here, "timer", [{"type": "start"}, {"type": "pause"}], players=()),
    }
    return {name: json.loads(export(here, table)) for name, table in tables.items()}


def export(tables, table):
    return exports.exported(table, tables.pictures(table.code)).data


def imported(tables, data):
    """As it reads from the disk afterwards."""
    return tables.get(exports.store(tables, checked(data, "t.json")).code)


def as_exported(table):
    return structs.replace(table.info, imported_at=None)


def entries(table):
    return [event.entry for event, _ in table.log.history()]


def refusal(file):
    with pytest.raises(WprintError) as raised:
        checked(file if isinstance(file, bytes) else json.dumps(file).encode(), "t.json")
    return str(raised.value)


def changed(file, path, value):
    inner = file = deepcopy(file)
    for key in path[:-1]:
        inner = inner[key]
    if value is ...:
        del inner[path[-1]]
    else:
        inner[path[-1]] = value
    return file


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        ("rule", 4, {"chips": 9}),
        ("weid", 4, {"markers": 40}),
        ("weid", 4, {"words": False}),
        (PARLOUR, 3, {}),
        ("tomb", 5, {}),
        ("timer", 0, {"seconds": 45}),
    ],
)
def test_any_game_comes_back_as_it_left(here, there, game, seats, options, seed):
    moves = random_moves(game, seed, seats=seats, options=options, length=60)
    people = {"players": "ABCDE"[:seats], "keeper": "Kim", "scribes": ("Sam",), "label": "Table 3"}
    table = stored(here, game, moves, options=options, locked=False, occasion="Friday", **people)
    copy = imported(there, export(here, table))
    assert (copy.code, as_exported(copy), entries(copy)) == (table.code, table.info, entries(table))
    assert (copy.log.state, copy.log.clock) == (table.log.state, table.log.clock)


def test_a_code_in_use_is_left_to_its_table(here):
    table = stored(here, "weid", WEID[:4], pictures={"glyph-2": prepared(photo())})
    copy = imported(here, export(here, table))
    assert copy.code != table.code
    assert here.pictures(copy.code) == here.pictures(table.code) != {}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("escaped", [False, True])
def test_a_file_saved_again_by_an_editor_reads_the_same(files, encoding, escaped):
    text = json.dumps(files["rule"], indent=4, ensure_ascii=escaped, sort_keys=True)
    checked_import = checked(text.replace("\n", "\r\n").encode(encoding), "t.json")
    assert (checked_import.info.players[:2], checked_import.log.seq) == (("Zoë", "李"), 12)


def test_a_file_saved_in_a_code_page_is_refused_and_not_misread(files):
    text = json.dumps(files["rule"], ensure_ascii=False)
    assert "not UTF-8" in refusal(text.encode("cp1252", "replace"))


def test_a_language_that_this_laptop_lacks_becomes_english(files):
    data = json.dumps({**files["rule"], "lang": "tlh"}).encode()
    assert checked(data, "t.json").info.lang == "en"


@pytest.mark.parametrize("moves", [[], RULE[:3]])
def test_a_log_is_told_from_an_export(here, moves):
    log = logbook.log_json(stored(here, "rule", moves), SPECTATOR)
    assert "is a table’s log" in refusal(log)


@pytest.mark.parametrize("data", [b"", b"[]", b"{}", b"name,table\n", b"%PDF-1.7", photo()])
def test_other_files_are_not_exports(data):
    assert "is not an exported table" in refusal(data)


def in_base_64(data):
    return base64.b64encode(data).decode()


@pytest.mark.parametrize(
    ("name", "path", "value", "reason"),
    [
        ("rule", ["format"], 2, "from a newer wprint"),
        ("rule", ["rules_version"], 99, "from a newer wprint"),
        ("rule", ["moves", 3], ..., "Move 4 is missing"),
        ("rule", ["moves", 1, "move", "bet"], 500, "Move 2 cannot be played: Zoë"),
        ("rule", ["moves", 1, "move", "word"], "sparrow", "Move 2 cannot be played"),
        ("rule", ["moves", 1, "move", "word"], "w" * 61, "Move 2 cannot be played"),
        ("rule", ["moves", 1, "move"], [1], "Move 2 cannot be read"),
        ("rule", ["moves", 0, "by"], 0, "Move 1 cannot be played"),
        ("rule", ["moves", 1, "by"], 1, "Move 2 cannot be played"),
        ("rule", ["moves", 1, "by"], 4, "Move 2 cannot be played"),
        ("rule", ["moves", 1, "at"], 10**17, "“moves[1].at” is wrong"),
        ("rule", ["moves", 1, "at"], ..., "“moves[1].at” is wrong"),
        ("rule", ["moves", 1, "choice"], {"type": "close"}, "Move 2 cannot be played"),
        ("paper", ["moves", 3, "choice"], ..., "Move 4 cannot be played"),
        ("paper", ["moves", 3, "choice", "build"], True, "Move 4 cannot be played"),
        ("rule", ["players", 0], "n" * 41, "“players[0]” is wrong"),
        ("rule", ["players", 0], " ", "is damaged"),
        ("rule", ["players"], ["Alone"], "2 to 10"),
        ("rule", ["options", "chips"], 1001, "1000"),
        ("rule", ["tokens"], [], "“tokens” is wrong"),
        ("rule", ["game"], "chess", "“game” is wrong"),
        ("file", ["game"], "rule", "“game” is wrong"),
        ("file", ["game"], "../up", "“game” is wrong"),
        ("file", ["game_file"], "name = ", "line 1"),
        ("weid", ["pictures", "../x"], in_base_64(photo()), "“pictures” is wrong"),
        ("weid", ["pictures", "glyph-1"], "not base 64!", "pictures"),
        ("weid", ["pictures"], {f"glyph-{n}": "" for n in range(101)}, "“pictures” is wrong"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_damage_is_named(files, name, path, value, reason):
    assert reason in refusal(changed(files[name], path, value))


@pytest.mark.parametrize(
    "picture",
    [
        b"words",
        saved(noise(99, 99))[:-900],
        saved(noise(9, 9), "PNG"),
        photo(size=(1281, 9)),
        saved(noise(900, 900), quality=95),
        saved(noise(9, 9), comment="where it was taken"),
    ],
    ids=["text", "cut short", "PNG", "too wide", "too heavy", "with other data"],
)
def test_only_pictures_as_we_keep_them_come_in(files, picture):
    file = changed(files["weid"], ["pictures", "glyph-1"], in_base_64(picture))
    assert "The picture “glyph-1”" in refusal(file)


@pytest.mark.parametrize(
    ("opening", "filling", "count", "closing"),
    [
        (b'"players":[', b'"ab",', 1_500_000, b'""]}'),
        (b'"options":', b"[", 100_000, b""),
        ('"label":"😀'.encode(), b"a", 30_000_000, b'"}'),
        (b'"label":"', b'\\"', 1_000_000, b""),
    ],
)
@pytest.mark.slow
def test_a_bomb_is_refused_in_little_memory(opening, filling, count, closing):
    data = b'{"kind":"wprint-table","format":1,' + opening + filling * count + closing
    tracemalloc.start()
    try:
        assert "is damaged" in refusal(data)
        assert tracemalloc.get_traced_memory()[1] < 5 * limits.MB
    finally:
        tracemalloc.stop()


def test_a_file_made_to_replay_slowly_is_given_up_on(files, monkeypatch):
    monkeypatch.setattr(exports, "REPLAY_SECONDS", 0.2)
    to_and_fro = [{"type": "adjust", "from": n, "to": 1 - n, "count": 1} for n in (0, 1)]
    typing = {"type": "annotate", "glyph": 0, "corner": "concrete", "meaning": "star"}
    moves = WEID[:10] + to_and_fro * 1_000 + [typing] * 2_000 + [{"type": "undo"}] * 2_000
    steps = [
        {"seq": seq, "at": 0, "by": "keeper", "forced": False, "move": move}
        for seq, move in enumerate(moves, 1)
    ]
    assert "too long to replay" in refusal({**files["weid"], "moves": steps})


def test_a_file_over_the_limit_is_refused():
    assert "over 100 MB" in refusal(bytes(limits.IMPORT_BYTES + 1))


@pytest.mark.slow
def test_the_largest_table_there_can_be_still_moves(here):
    heavy = prepared(saved(noise(1280, 1280), "BMP"))
    pictures = {f"vignette-{number + 1}": heavy for number in range(limits.PICTURES)}
    notes = [{"type": "note", "text": "𐌰" * game_limits.STORY}] * game_limits.MOVES
    table = stored(here, "weid", notes)
    data, shrunk = exports.exported(table, pictures)
    checked_import = checked(data, "t.json")
    assert shrunk
    assert (entries(checked_import), checked_import.pictures.keys()) == (
        entries(table),
        pictures.keys(),
    )


def test_pictures_give_way_only_when_they_must(here):
    heavy = saved(Image.new("RGB", (9, 9))).ljust(limits.STORED_PICTURE_BYTES, b"\0")
    pictures = {f"vignette-{number + 1}": heavy for number in range(limits.PICTURES)}
    data, shrunk = exports.exported(stored(here, "weid", WEID), pictures)
    assert (shrunk, checked(data, "t.json").pictures) == (False, pictures)


def paths(value, at=()):
    keys = value if isinstance(value, dict) else range(len(value)) if type(value) is list else ()
    for key in keys:
        yield (*at, key)
        yield from paths(value[key], (*at, key))


def opens_or_is_refused(tables, data):
    checked_import = None
    with suppress(WprintError):
        checked_import = checked(data, "t.json")
    if checked_import:
        table = tables.get(exports.store(tables, checked_import).code)
        assert entries(table) == entries(checked_import)
        assert logbook.log_csv(table, SPECTATOR)
        assert checked(export(tables, table), "t.json").info == as_exported(table)


ODDITIES = st.recursive(
    st.sampled_from([None, True, False, "keeper", "undo", "oblivion", "timer", "\ud800", 2**64])
    | st.integers(-1, 6)
    | st.floats()
    | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("type"), inner),
    max_leaves=3,
)


@SEEDED
@given(st.data())
def test_no_change_of_a_value_gives_a_traceback(files, there, data):
    file = files[data.draw(st.sampled_from(sorted(files)))]
    path = data.draw(st.sampled_from(list(paths(file))))
    value = data.draw(st.just(...) | ODDITIES)
    opens_or_is_refused(there, json.dumps(changed(file, path, value)).encode())


@SEEDED
@given(st.data())
def test_no_change_of_the_bytes_gives_a_traceback(files, there, data):
    text = json.dumps(files[data.draw(st.sampled_from(sorted(files)))], ensure_ascii=False)
    whole = text.encode(data.draw(st.sampled_from(["utf-8", "utf-16"])))
    start = data.draw(st.integers(0, len(whole)))
    end = start + data.draw(st.sampled_from([0, 1, 2, 50, len(whole)]))
    opens_or_is_refused(there, whole[:start] + data.draw(st.binary(max_size=2)) + whole[end:])
