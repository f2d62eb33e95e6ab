"""Requests byte by byte, for what a well-behaved client will not send; and ways to wait."""

import http.client
import json
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from threading import Barrier

PATIENCE = 60  # seconds; generous, since the machine may be busy
PILOT = {"type": "pilot", "word": "sparrow"}
NOTE = {"type": "note", "text": "Tea break."}
LONG_NOTE = {"type": "note", "text": "🐦" * 2000}  # 8 KB
GLYPH = {"type": "place", "seat": 0, "word": "SOL", "meaning": "sun"}
PUBLIC = "https://games.test"

_addresses = count(1)


def request(method, path, headers=(), body=b""):
    fields = {"Host": "table.test", "Content-Length": len(body), **dict(headers)}
    lines = [f"{method} {path} HTTP/1.1", *(f"{name}: {text}" for name, text in fields.items())]
    return "\r\n".join([*lines, "", ""]).encode("latin-1") + body


def connect(port, sent=b"", *, small_window=False):
    link = socket.socket()
    if small_window:  # no smaller: at 1 KB, Linux itself can stall a reading link for seconds
        link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    link.settimeout(PATIENCE)
    link.connect(("127.0.0.1", port))
    link.sendall(sent)
    return link


def reply_on(link, method="GET"):
    """With its head read, and its body still to come."""
    reply = http.client.HTTPResponse(link, method=method)
    reply.begin()
    return reply


def status_of(port, sent):
    with connect(port, sent) as link, reply_on(link) as reply:
        return reply.status


def read_until(link, wanted):
    heard = b""
    while wanted not in heard:
        more = link.recv(65_536)
        assert more, heard[-500:]
        heard += more
    return heard


def refusal(reply):
    """The status and code of an error, which must have the promised shape."""
    (error,) = json.loads(reply.content).values()
    assert set(error) == {"code", "message", "soft"}, reply.text
    assert error["message"].strip()
    return reply.status_code, error["code"]


def cookie(token):
    return {"Cookie": f"wprint={token}"} if token else {}


def from_a_new_phone():
    """What a proxy adds."""
    return {"X-Forwarded-For": f"2001:db8::{next(_addresses):x}", "X-Forwarded-Proto": "https"}


def next_view(events, wanted=lambda view: True):
    deadline = time.monotonic() + PATIENCE
    for name, data in events:
        assert time.monotonic() < deadline
        if name != "ping" and wanted(data):
            return data
    raise AssertionError("the stream ended")


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)


def at_once(act, items):
    """Each item in a thread of its own, all let go together."""
    items = list(items)
    gate = Barrier(len(items))

    def when_all_are_ready(item):
        gate.wait(PATIENCE)
        return act(item)

    with ThreadPoolExecutor(len(items)) as pool:
        return list(pool.map(when_all_are_ready, items))
