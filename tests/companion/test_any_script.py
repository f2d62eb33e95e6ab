"""A class with names in five scripts, on a computer that has fonts for them, and on one without."""

import json
import re

import pytest

from tests.support.fonts import install, tiny_font
from tests.support.host import Host
from tests.support.pdf import Pdf
from tests.support.samples import accepted_moves
from tests.support.server import ENVIRONMENT, Server, wprint
from wprint.paper.system_fonts import FOLDERS_VARIABLE

pytestmark = pytest.mark.slow

ARABIC, CHINESE, HINDI, THAI, UKRAINIAN = CLASS = ["شيرين", "李明", "कमला", "สมชาย", "Їжак"]
AS_SEEN = [ARABIC[::-1], *CLASS[1:]]


@pytest.fixture
def run(tmp_path):
    (tmp_path / "class.txt").write_text("\n".join([*CLASS, "Vera", "Łucja"]), encoding="utf-8")
    return lambda *words: wprint(*words, "--data", "data", cwd=tmp_path)


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """In the user's own font folder on any system, where wprint must find them unaided."""
    monkeypatch.delitem(ENVIRONMENT, FOLDERS_VARIABLE)
    for variable in ("HOME", "XDG_DATA_DIRS", "WINDIR"):
        monkeypatch.setitem(ENVIRONMENT, variable, str(tmp_path))
    for folder in (".fonts", "Library/Fonts", "Fonts"):
        for number, name in enumerate((ARABIC, CHINESE, HINDI, THAI)):
            install(tmp_path / folder / f"{number}.ttf", tiny_font(f"Script {number}", name))


@pytest.mark.parametrize("game", ["rule", "weid"])
@pytest.mark.usefixtures("installed")
def test_the_class_gets_its_pack_plan_and_booklets_with_no_flag(run, tmp_path, game):
    done = run("workshop", "class.txt", "--game", game, "--json")
    assert (done.returncode, done.stderr) == (0, "")
    codes = [table["code"] for table in json.loads(done.stdout)["tables"]]
    with Server(tmp_path / "data") as server:
        host = Host(server)
        for code in codes:
            host.keeps(code).play(accepted_moves(game)[0])
        workshop = re.search(r"/host/workshops/(?!new)\w+", host.do("GET", "/host").text)[0]
        plan = Pdf(host.do("GET", f"{workshop}/plan.pdf").content)
        anthology = Pdf(host.do("GET", f"{workshop}/anthology.pdf").content)
    assert run("record", *codes, "-o", "record.pdf").returncode == 0
    pack, record = (Pdf((tmp_path / n).read_bytes()) for n in ("wprint-workshop.pdf", "record.pdf"))

    for pdf in (pack, plan, anthology, record):
        assert [name for name in AS_SEEN if name not in pdf.text] == []
        assert "\ufffd" not in pdf.text
        assert pdf.faults() == []
    by_name = ["Łucja", "Vera", UKRAINIAN, ARABIC[::-1], HINDI, THAI, CHINESE]
    assert sorted(by_name, key=plan.pages[1].text.index) == by_name


def test_without_fonts_a_dry_run_and_the_real_one_name_every_script(run, tmp_path):
    words = ("workshop", "class.txt", "--game", "rule", "--title", "ערב")
    dry, as_json, real = run(*words, "--dry-run"), run(*words, "--dry-run", "--json"), run(*words)
    for said in (dry.stdout, as_json.stderr, real.stderr):
        assert all(s in said for s in ("Arabic", "Chinese", "Devanagari", "Thai", "Hebrew"))
        assert "--font FILE" in said
    assert (dry.returncode, real.returncode) == (0, 1)
    assert json.loads(as_json.stdout)["tables"]
    assert not (tmp_path / "wprint-workshop.pdf").exists()


def test_a_workshop_remembers_the_fonts_that_it_was_given(run, tmp_path):
    install(tmp_path / "all.ttf", tiny_font("Four scripts", "".join(CLASS)))
    words = ("--game", "rule", "--font", "all.ttf", "--quick", "--json")
    made = json.loads(run("workshop", "class.txt", *words).stdout)
    with Server(tmp_path / "data") as server:
        host, path = Host(server), f"/host/workshops/{made['id']}"
        table = host.keeps(made["tables"][0]["code"])
        table.play(accepted_moves("rule")[0])
        prints = [host.do("GET", f"{path}/{name}.pdf") for name in ("plan", "anthology")]
        prints.append(server.ask("GET", f"{table.path}/kit.pdf"))
        for text in (Pdf(each.content).text for each in prints):
            assert (CHINESE in text, "\ufffd" in text) == (True, False)
        (tmp_path / "all.ttf").unlink()
        assert "\ufffd" in Pdf(host.do("GET", f"{path}/plan.pdf").content).text
