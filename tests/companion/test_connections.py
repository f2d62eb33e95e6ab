"""Slow, silent and vanishing phones. The server runs in a thread, with its patience cut short."""

import json
import socket
import threading
import time
from asyncio.selector_events import _SelectorSocketTransport
from contextlib import ExitStack, closing
from pathlib import Path

import httpx
import pytest

from companion.server import body, connection, stream
from companion.server.listening import listen
from companion.server.runner import Server
from companion.services.site import Site
from companion.store.database import Database
from tests.companion.wire import (
    NOTE,
    PATIENCE,
    PILOT,
    at_once,
    connect,
    cookie,
    eventually,
    read_until,
    reply_on,
    request,
)
from tests.support import server as client

LONG_NOTE = {"type": "note", "text": "𝄞" * 2000}


class Inside(client.Client):
    """The same client, and a way to count what the server holds."""

    def __init__(self, server, services):
        self.url, self.port = services.site.local_url, services.site.port
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False)
        self.hub, self.state = services.hub, server.uvicorn.server_state

    def holds(self, address):
        return any(one.client == address for one in list(self.state.connections))


@pytest.fixture
def inside(tmp_path, caplog):
    with listen("127.0.0.1", 0) as listener, closing(Database(tmp_path)) as database:
        server = Server(database, Site(*listener.getsockname()), listener)
        thread = threading.Thread(target=server.run)
        thread.start()
        running = Inside(server, server.services)
        with running.http:
            yield running
        server.stop()
        thread.join()
    assert not caplog.get_records("call")


def a_move(table):
    return request("POST", f"{table.api}/moves", cookie(table.token), json.dumps(NOTE).encode())


def test_half_sent_requests_delay_nobody(inside, monkeypatch):
    monkeypatch.setattr(body, "SILENCE_SECONDS", 600)
    monkeypatch.setattr(connection, "HEAD_SECONDS", 600)
    table = inside.table()
    with ExitStack() as links:
        for length in (0, 20, -5) * 100:
            last = links.enter_context(connect(inside.port, a_move(table)[:length]))
        assert table.play(PILOT)["seq"] == 1
        last.sendall(a_move(table)[-5:])
        assert json.load(reply_on(last))["seq"] == 2
    eventually(lambda: not inside.state.tasks)
    assert table.view()["seq"] == 2


@pytest.mark.parametrize(("length", "answer"), [(0, b""), (20, b""), (-5, b"HTTP/1.1 408")])
def test_a_request_that_never_ends_is_given_up_on(inside, monkeypatch, length, answer):
    table = inside.table()
    monkeypatch.setattr(body, "SILENCE_SECONDS", 0.3)
    monkeypatch.setattr(connection, "HEAD_SECONDS", 0.3)
    with connect(inside.port, a_move(table)[:length]) as link:
        assert link.recv(12) == answer
        eventually(lambda: not inside.holds(link.getsockname()))


def test_phones_that_stop_reading_delay_nobody(inside, monkeypatch):
    monkeypatch.setattr(connection, "STALL_SECONDS", 600)
    table = inside.table()
    with ExitStack() as links:
        asked = [f"{table.path}/stream", f"{table.api}/events"] * 30
        for path in asked:
            links.enter_context(connect(inside.port, request("GET", path), small_window=True))
        eventually(lambda: inside.hub.phones(table.code) == len(asked))
        for one in list(inside.state.connections):
            if one.cycle and not one.cycle.response_complete:
                narrow(one)
        table.play(*[LONG_NOTE] * 20)
        assert any(one.flow.write_paused for one in list(inside.state.connections))
        with connect(inside.port, request("GET", f"{table.api}/events")) as link:
            table.play(PILOT)
            read_until(link, b'"seq":21,')


def narrow(held):
    """Loopback's buffers take megabytes, unlike a phone's."""
    held.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)


@pytest.fixture(params=["as it sends", "only at the end"])
def shrinking_buffer(request, monkeypatch):
    """Windows' event loop counts a write as unsent until all of it has gone."""
    unsent = _SelectorSocketTransport.get_write_buffer_size

    def until_all_has_gone(transport):
        transport.most = unsent(transport) and max(unsent(transport), getattr(transport, "most", 0))
        return transport.most

    if request.param == "only at the end":
        monkeypatch.setattr(_SelectorSocketTransport, "get_write_buffer_size", until_all_has_gone)


@pytest.mark.usefixtures("shrinking_buffer")
@pytest.mark.parametrize("notes", [5, 40])
@pytest.mark.parametrize("reads", [True, False])
def test_a_slow_download_finishes_and_a_stalled_one_is_dropped(inside, monkeypatch, reads, notes):
    table = inside.table()
    table.play(*[LONG_NOTE] * notes)
    monkeypatch.setattr(connection, "STALL_SECONDS", 1)
    with connect(inside.port, small_window=True) as link:
        address = link.getsockname()
        eventually(lambda: inside.holds(address))
        for one in list(inside.state.connections):
            narrow(one)
        link.sendall(request("GET", f"{table.api}/log.json", {"Connection": "close"}))
        reply, received = reply_on(link), b""
        while reads and (more := reply.read(8_000)):
            received += more
            time.sleep(0.05)
        assert not reads or len(json.loads(received)["moves"]) == notes
        eventually(lambda: not inside.holds(address))


@pytest.mark.parametrize("then", [b"", request("GET", "/api/time")], ids=["alone", "pipelined"])
def test_a_hundred_drops_and_rejoins_keep_the_seat_and_leak_nothing(inside, then):
    table = inside.table()
    north, files = table.sit(0), len(list(Path("/dev/fd").iterdir()))
    for _ in range(100):
        sent = request("GET", f"{table.path}/stream", cookie(north)) + then
        with connect(inside.port, sent) as link:
            read_until(link, b"event: regions")
    eventually(lambda: not (inside.state.tasks or table.code in inside.hub))
    eventually(lambda: len(list(Path("/dev/fd").iterdir())) <= files)
    assert table.send(NOTE, north).status_code == 200


def test_a_stream_ends_in_time_in_case_its_phone_has_vanished(inside, monkeypatch):
    monkeypatch.setattr(stream, "LIFE_SECONDS", 0.3)
    monkeypatch.setattr(stream, "PING_SECONDS", 0.1)
    table = inside.table()
    with table.events() as events:
        assert [name for name, _ in events][:1] == ["view"]
    assert table.code not in inside.hub


def test_moves_are_answered_with_a_whole_room_connected_and_refreshing(server):
    tables = [server.table() for _ in range(10)]

    def phone(number):
        table = tables[number % 10]
        for _ in range(3):
            server.ask("GET", table.path).raise_for_status()
            with connect(server.port, request("GET", f"{table.path}/stream")) as link:
                read_until(link, b"event: regions")
        with connect(server.port, request("GET", f"{table.path}/stream")) as link:
            table.play(NOTE)
            read_until(link, b'"seq":7,')

    at_once(phone, range(70))
    assert [table.view()["seq"] for table in tables] == [7] * 10
