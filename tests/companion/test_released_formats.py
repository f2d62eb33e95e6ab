"""What a released version wrote must always open whole. Never change these fixtures."""

import hashlib
import json
import shutil
from pathlib import Path

import pytest

from tests.companion.released import write
from tests.support.pdf import Pdf
from tests.support.samples import trimmed
from tests.support.server import Server, Table, wprint

pytestmark = pytest.mark.slow

VERSIONS = sorted((Path(__file__).parent / "released").glob("version-*"))
TABLES = ("rule", "weid", "mid-game", "paper", "file", "timer")


@pytest.fixture(scope="module", params=VERSIONS, ids=lambda folder: folder.name)
def version(request):
    return request.param


@pytest.fixture
def expected(version, name):
    return json.loads((version / "expected.json").read_text(encoding="utf-8"))[name]


@pytest.fixture(scope="module")
def old_server(tmp_path_factory, version):
    data = tmp_path_factory.mktemp("released") / "data"
    data.mkdir()
    shutil.copy(version / "wprint.sqlite3", data)
    with Server(data) as running:
        yield running


def assert_holds(found, expected):
    """Later versions may add fields."""
    assert trimmed(found, expected) == expected


def assert_whole(table, expected):
    assert_holds(table.ask("GET", "/log.json").json(), expected["log"])
    assert Pdf(table.ask("GET", "/record.pdf").content).pages
    if expected["picture"]:
        picture = table.ask("GET", "/pictures/glyph-1").content
        assert hashlib.sha256(picture).hexdigest() == expected["picture"]


@pytest.mark.parametrize("name", TABLES)
def test_the_database_opens_with_its_seats_and_plays_on(old_server, expected):
    table, tokens = Table(old_server, expected["code"], None), expected["tokens"]
    for role, token in tokens.items():
        assert_holds(table.view(token), expected["views"][role])
    assert_whole(table, expected)
    seq = table.view()["seq"]
    assert table.play(write.RETRIED, by=tokens.get("seat 1", tokens["keeper"]))["seq"] == seq
    assert table.play({"type": "undo"}, by=tokens["keeper"])["seq"] == seq + 1


def test_the_database_keeps_the_hosts_own_games(old_server):
    assert old_server.table("parlour").view()["game"] == "parlour"


@pytest.mark.parametrize("name", TABLES)
def test_the_export_imports(server, version, name, expected):
    result = wprint("import", version / f"{name}-table.json", "--data", server.data)
    assert result.returncode == 0, result.stderr
    table = Table(server, expected["code"], None)
    assert_whole(table, expected)
    view = expected["views"]["spectator"]
    unseated = [{**player, "taken": False} for player in view["players"]]
    assert_holds(table.view(), {**view, "players": unseated})


def test_the_fixtures_cannot_be_written_again(tmp_path):
    with pytest.raises(SystemExit, match="never change"):
        write.main(tmp_path)
