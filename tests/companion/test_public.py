"""`serve --public`: guest passes, long codes, the ceiling, no indexing, and `--keep-days`."""

import json
import re
import socket
from contextlib import closing

import pytest

from companion.model import limits, wallclock
from companion.services.expiry import delete_old_tables
from companion.services.tables import Tables
from companion.store import rows
from companion.store.database import Database
from tests.companion.stored import photo, stored
from tests.companion.test_programme import Browser
from tests.companion.test_workshop import Workshop
from tests.companion.wire import GLYPH, LONG_NOTE, NOTE, PILOT, PUBLIC, cookie, eventually, refusal
from tests.support.host import Host
from tests.support.pdf import Pdf
from tests.support.server import NAMES, Server, wprint

pytestmark = pytest.mark.slow

AS_JSON = {"Accept": "application/json"}
NO_PASS = (403, "pass_needed")
GUARDED = [
    ("POST", "/api/tables", {"json": {"game": "timer"}}),
    ("POST", "/new/timer", {}),
    ("GET", "/new/rule", {}),
    ("GET", "/print?game=rule&only=tents", {}),
    ("GET", "/print/kit.pdf?game=rule&only=tents", {}),
    ("GET", "/print/calibration.pdf", {}),
]


def in_public(data, *arguments):
    server = Server(data, "--public", "--url", PUBLIC, *arguments)
    server.guest_key = server.host_key
    return server


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    with in_public(tmp_path_factory.mktemp("public") / "data") as running:
        yield running


def new_pass(server, name="Ms Okafor"):
    return Host(server).do("POST", "/host/passes", json={"name": name}).json()


@pytest.mark.parametrize("url", [[], ["--url", "http://games.test"]])
def test_it_needs_an_https_address(tmp_path, url):
    ended = wprint("serve", "--public", "--host", "127.0.0.1", "--data", tmp_path / "data", *url)
    assert (ended.returncode, "--url https://" in ended.stderr) == (2, True)
    assert not (tmp_path / "data").exists()


def test_it_does_not_move_to_a_port_that_the_proxy_does_not_know(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        ended = wprint("serve", "--public", "--url", PUBLIC, "--port", port, "--data", tmp_path)
    assert (ended.returncode, f"Port {port} is busy" in ended.stderr) == (1, True)


def test_the_hosts_link_works_from_afar(public):
    assert f"{PUBLIC}/host?key={public.host_key}\n" in public.greeting


@pytest.mark.parametrize(("method", "path", "sent"), GUARDED)
def test_starting_and_printing_need_a_pass_that_is_still_good(public, method, path, sent):
    def ask(token=None, cookies=""):
        return public.ask(method, path, token, AS_JSON | {"Cookie": cookies}, **sent)

    guest, other, keeper = new_pass(public), new_pass(public), public.table().token
    in_a_browser = f"wprint_guest={guest['key']}"
    for stranger in (ask(), ask("x" * 32), ask(keeper), ask(guest["id"])):
        assert refusal(stranger) == NO_PASS
    as_host = (ask(public.host_key), ask(cookies=f"wprint_host={public.host_key}"))
    assert not any(r.is_error for r in (*as_host, ask(guest["key"]), ask(cookies=in_a_browser)))
    Host(public).do("DELETE", f"/host/passes/{guest['id']}")
    assert refusal(ask(guest["key"])) == refusal(ask(cookies=in_a_browser)) == NO_PASS
    assert not ask(other["key"]).is_error


def test_a_pass_is_kept_as_a_hash_and_makes_nobody_a_host(public):
    guest = new_pass(public, "<i>Drama club")
    assert guest["url"] == f"{PUBLIC}/guest?key={guest['key']}"
    assert all(guest["key"].encode() not in file.read_bytes() for file in public.data.iterdir())
    page = Host(public).do("GET", "/host").text
    assert ("&lt;i&gt;Drama club" in page, guest["key"] in page) == (True, False)
    assert public.ask("POST", "/host/passes", guest["key"], json={"name": "Me"}).status_code == 403
    assert Host(public).ask("POST", "/host/passes", json={"name": " "}).status_code == 400


def test_joining_needs_only_the_code_and_each_role_prints_its_own(public):
    table, guest = public.table(), new_pass(public)["key"]
    typed = " ".join(re.findall("....", table.code.lower()))
    assert public.ask("GET", "/join", params={"code": typed}).headers["Location"] == table.path
    player = table.sit(1, by=None)
    table.play(NOTE, by=player)

    def statuses(path):
        tokens = (None, player, table.token, guest, public.host_key)
        return [public.ask("GET", path, token).status_code for token in tokens]

    assert statuses(f"{table.api}/record.pdf") == [403, 200, 200, 200, 200]
    assert statuses(f"{table.path}/kit.pdf?only=scoresheet") == [403, 403, 200, 200, 200]
    kit = Pdf(public.ask("GET", f"{table.path}/kit.pdf", headers=cookie(table.token)).content)
    assert table.code in kit.text
    assert [url for page in kit.pages for url in page.qr_codes()] == [PUBLIC + table.path]
    assert len(table.ask("POST", "/again").json()["code"]) == len(table.code) == 12


def test_a_scribe_gets_the_booklet_and_a_watcher_is_refused_in_a_page(public):
    [table] = Workshop(Host(public), "weid", [*NAMES, "Eve"]).tables
    scribe, booklet = Browser(table, 4), f"{table.api}/record.pdf"
    assert "Eve" in Pdf(scribe.ask("GET", booklet).content).text
    refused = public.ask("GET", booklet, headers={"Sec-Fetch-Dest": "document"})
    assert (refused.status_code, refused.headers["Content-Type"][:9]) == (403, "text/html")


@pytest.mark.parametrize("path", ["/", "/rules/rule", "/t/{}", "/api/tables/{}", "/print", "/none"])
def test_pages_ask_not_to_be_indexed(public, path):
    reply = public.ask("GET", path.format(public.table().code))
    assert reply.headers["X-Robots-Tag"] == "noindex, nofollow"
    assert public.ask("GET", "/robots.txt").text == "User-agent: *\nDisallow: /\n"


def test_a_guesser_gains_nothing_from_the_other_addresses_of_its_ipv6_network(public):
    def guess(address):
        return public.ask("GET", "/t/CCCCC", headers={"X-Forwarded-For": address}).status_code

    assert [guess(f"2001:db8:0:1::{n}") for n in range(61)] == [404] * 60 + [429]
    assert guess("2001:db8:0:2::1") == 404


def test_commands_give_long_codes_too_and_older_tables_still_open(tmp_path):
    data, roster, file = tmp_path / "data", tmp_path / "list.txt", tmp_path / "table.json"
    with closing(Database(data)) as database:
        older = stored(Tables(database), "rule").code
    wprint("export", older, "--data", data, "-o", file)
    roster.write_text("\n".join(NAMES))
    with in_public(data) as server:
        assert server.ask("GET", f"/t/{older}").status_code == 200
        assert "1 older table has a short code" in Host(server).do("GET", "/host").text
        Host(server).do("DELETE", f"/host/tables/{older}")
        assert (
            len(
                Host(server)
                .do("POST", "/host/imports", files={"file": file.read_bytes()})
                .json()["code"]
            )
            == 12
        )
    made = wprint("workshop", roster, "--game", "rule", "--data", data, "--json", cwd=tmp_path)
    [table] = json.loads(made.stdout)["tables"]
    assert len(table["code"]) == 12
    assert table["code"] in Pdf((tmp_path / "wprint-workshop.pdf").read_bytes()).text


def test_the_ceiling_stops_new_things_first_and_deleting_makes_room(tmp_path):
    full = (503, "storage_full")
    with in_public(tmp_path / "data", "--storage-mb", 1) as server:
        host, game, filler = Host(server), server.table("weid"), server.table("timer", [])
        game.play(GLYPH)
        with closing(Database(server.data)) as database:
            while rows.bytes_used(database) < 0.92 * limits.MB:
                filler.play(LONG_NOTE)
        eventually(lambda: "No new table or photo fits" in host.do("GET", "/host").text)
        assert refusal(host.ask("POST", "/api/tables", json={"game": "timer"})) == full
        assert refusal(game.ask("PUT", "/pictures/glyph-1", content=photo())) == full
        for path in ("/host/imports", "/host/workshops", "/host/games"):
            assert refusal(host.ask("POST", path)) == full
        game.play(NOTE)
        eventually(lambda: game.send(LONG_NOTE).is_error)
        assert refusal(game.send(LONG_NOTE)) == full
        with closing(Database(server.data)) as database:
            assert rows.bytes_used(database) < 1.05 * limits.MB
        host.do("DELETE", f"/host/tables/{filler.code}")
        eventually(lambda: game.ask("PUT", "/pictures/glyph-1", content=photo()).is_success)


def test_the_usual_ceiling_is_stated(public):
    assert " MB used, of 2000 MB" in Host(public).do("GET", "/host").text


def days_ago(days):
    return wallclock.now() - days * wallclock.DAY


def test_old_tables_go_only_if_asked(tmp_path):
    with closing(Database(tmp_path / "data")) as database:
        old, recent = (stored(Tables(database), "rule").code for _ in range(2))
        Tables(database).amend(old, created_at=days_ago(31))
        Tables(database).amend(recent, created_at=days_ago(29))
    with in_public(tmp_path / "data") as server:
        server.table().play(PILOT)
        assert server.ask("GET", f"/t/{old}").status_code == 200
    with Server(tmp_path / "data", "--keep-days", 30) as server:
        eventually(lambda: old not in Host(server).do("GET", "/host/tables").text)
        assert server.ask("GET", f"/t/{old}").status_code == 404
        assert server.ask("GET", f"/t/{recent}").status_code == 200
        assert "untouched for 30 days" in Host(server).do("GET", "/host").text


def test_any_change_or_an_open_page_keeps_a_table_and_a_damaged_one_stays(app, monkeypatch):
    idle, moved, seated, watched, damaged = tables = [app.table() for _ in range(5)]
    database, start = app.services.database, wallclock.now()
    database.execute("UPDATE tables SET facts = 'oops' WHERE code = ?", damaged.code)

    def left_on(day, watching=()):
        monkeypatch.setattr(wallclock, "now", lambda: start + day * wallclock.DAY)
        delete_old_tables(app.services.tables, 10, watching)
        return [table for table in tables if rows.revision(database, table.code)]

    assert left_on(8) == tables
    moved.play(PILOT)
    seated.sit(0)
    assert left_on(9, watching=[watched.code]) == tables
    assert left_on(11) == left_on(18) == [table for table in tables if table is not idle]
    assert left_on(20) == [damaged]
