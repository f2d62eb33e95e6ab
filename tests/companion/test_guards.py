"""Tokens, throttling, the policy headers, other sites, and life behind a proxy."""

import pytest

from companion.model import tokens
from companion.services import throttle
from tests.companion.wire import NOTE, PILOT, PUBLIC, cookie, from_a_new_phone, refusal
from tests.support.server import NAMES, Server


@pytest.mark.slow
def test_no_secret_is_stored_or_printed_as_it_is(tmp_path):
    with Server(tmp_path / "data") as server:
        table = server.table()
        invitation = table.invitation(1)
        device = server.ask("GET", invitation.partition("/join")[0]).cookies["wprint"]
        secrets = [table.token, table.sit(0), device, invitation.partition("=")[2]]
        server.ask("POST", f"{table.path}/seats/2", headers=cookie(device)).raise_for_status()
        server.ask("GET", invitation).raise_for_status()
        server.ask("GET", f"/host?key={server.host_key}")
        table.play({**PILOT, "id": 1})
        table.send({"type": "dance"})
        server.process.terminate()
        printed = server.process.communicate(timeout=20)[0] + server.errors.read_text()
    stored = b"".join(file.read_bytes() for file in server.data.iterdir())
    assert tokens.hashed(table.token) in stored
    for secret in (*secrets, server.host_key):
        assert secret.encode() not in stored
        assert secret not in printed
    assert server.data.stat().st_mode & 0o077 == 0


def test_tokens_are_long_and_codes_have_no_look_alikes(server):
    tables = [server.table("timer", []) for _ in range(40)]
    assert len({table.token[:8] for table in tables}) == len({table.code for table in tables}) == 40
    assert all(len(table.token) >= 32 and len(table.code) <= 6 for table in tables)
    assert not set("".join(table.code for table in tables)) & set("0O1IL2Z5S6G8BUV")


@pytest.mark.parametrize("guess", ["code", "page", "token", "invitation", "host key"])
def test_guessing_is_throttled_but_never_for_those_seated(proxied, guess):
    table, wifi = proxied.table(), from_a_new_phone()
    north = table.sit(0)
    path, token, status = {
        "code": ("/api/tables/AAAAA", None, 404),
        "page": ("/join?code=AAAAA", None, 404),
        "token": (table.api, "x" * 32, 401),
        "invitation": (f"{table.path}/join?key=x", None, 403),
        "host key": ("/host?key=x", None, 403),
    }[guess]
    replies = [proxied.ask("GET", path, token, wifi) for _ in range(61)]
    assert [reply.status_code for reply in replies] == [status] * 60 + [429]
    right_guess = table.ask("GET", by=None, headers=wifi)
    assert refusal(right_guess) == (429, "too_many_guesses")
    assert right_guess.headers["Retry-After"] == "60"
    assert table.ask("POST", "/moves", north, headers=wifi, json=NOTE).status_code == 200
    assert proxied.ask("GET", table.path, headers=wifi | cookie(north)).status_code == 200
    assert proxied.ask("GET", "/host", proxied.host_key, wifi).status_code == 200
    assert table.ask("GET", by=None, headers=from_a_new_phone()).status_code == 200


@pytest.mark.slow
def test_a_forwarded_address_counts_for_nothing_without_a_proxy(tmp_path):
    with Server(tmp_path / "data") as server:
        replies = [server.ask("GET", "/t/AAAAA", headers=from_a_new_phone()) for _ in range(61)]
    assert replies[-1].status_code == 429


def test_a_throttle_lets_go_after_a_minute(monkeypatch):
    now = [1000.0]
    monkeypatch.setattr(throttle, "time", type("Clock", (), {"monotonic": lambda: now[0]}))
    guesses = throttle.Throttle(2)
    assert [guesses.spend("phone") for _ in range(3)] == [True, True, False]
    now[0] += 59
    guesses.prune()
    assert not guesses.spend("phone")
    now[0] += 2
    assert [guesses.spend("phone") for _ in range(3)] == [True, True, False]


@pytest.mark.parametrize(
    "path", ["/", "/t/{}", "/t/{}/qr.svg", "/api/tables/{}", "/static/table.js", "/host", "/none"]
)
def test_every_kind_of_reply_carries_the_policies(server, path):
    headers = server.ask("GET", path.format(server.table().code)).headers
    policy = headers["Content-Security-Policy"]
    assert {"default-src 'none'", "script-src 'self'", "frame-ancestors 'self'"} <= set(
        policy.split("; ")
    )
    assert "unsafe" not in policy
    assert headers["Referrer-Policy"] == "strict-origin"
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Cache-Control"] in ("no-store", "no-cache")
    assert "Access-Control-Allow-Origin" not in headers


@pytest.mark.parametrize(
    "foreign",
    [
        {"Origin": "http://elsewhere.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Origin": "http://["},
        {"Referer": "http://elsewhere.test/page"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
    ids=str,
)
def test_a_request_from_another_site_changes_nothing(server, foreign):
    table = server.table()
    browser = cookie(table.token)
    refused = table.ask("POST", "/moves", None, headers=browser | foreign, json=PILOT)
    assert refusal(refused) == (403, "cross_site")
    ours = browser | {"Origin": server.url, "Sec-Fetch-Site": "same-origin"}
    assert table.ask("POST", "/moves", None, headers=ours, json=NOTE).json()["seq"] == 1


def test_the_cookie_is_hidden_from_scripts_and_from_other_sites(server):
    given = server.ask("GET", server.table().path).headers["Set-Cookie"]
    assert {"HttpOnly", "SameSite=Lax"} <= set(given.split("; "))
    assert "Secure" not in given  # or a phone on plain HTTP would drop it


def test_behind_a_proxy_links_and_cookies_follow_the_public_address(proxied):
    assert f"Phones join at {PUBLIC}\n" in proxied.greeting
    passed_on = from_a_new_phone() | {"Origin": PUBLIC}  # with the Host header rewritten
    started = proxied.ask("POST", "/new/rule", headers=passed_on, data={"players": ",".join(NAMES)})
    assert started.headers["Location"].startswith("/t/")
    assert "Secure" in started.headers["Set-Cookie"].split("; ")
    invitation = proxied.table().ask("POST", "/invitations", json={"role": 0}).json()
    assert invitation["url"].startswith(f"{PUBLIC}/t/")


def test_the_cookie_is_secure_behind_a_proxy_that_does_not_say_so(proxied):
    path = proxied.table().path
    assert (
        "Secure" in proxied.ask("GET", path, headers={"Host": "games.test"}).headers["Set-Cookie"]
    )
    assert "Secure" not in proxied.ask("GET", path).headers["Set-Cookie"]  # the laptop's browser
