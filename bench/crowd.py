"""A room of simulated phones, as light as possible, which times each move to its last phone."""

import asyncio
import json
import re
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

PERIOD_SECONDS = 2

_SEQ = re.compile(rb'data: \{"seq":(\d+),')


@dataclass
class Party:
    """The phones at one table. The first token is the keeper's; an empty one is a spectator."""

    code: str
    tokens: list[str]
    moves: Iterator[dict[str, Any]]
    seq: int
    heard: Counter[int] = field(default_factory=Counter)
    all_heard: asyncio.Future[float] | None = None


class _Phone(asyncio.Protocol):
    def __init__(self, party: Party) -> None:
        self._party, self._partial = party, b""

    def data_received(self, data: bytes) -> None:
        whole, _, self._partial = (self._partial + data).rpartition(b"\n\n")
        party = self._party
        for seq in map(int, _SEQ.findall(whole)):
            party.heard[seq] += 1
            complete = seq == party.seq and party.heard[seq] == len(party.tokens)
            if complete and party.all_heard and not party.all_heard.done():
                party.all_heard.set_result(time.perf_counter())


async def latencies(port: int, parties: list[Party], stream: str, rounds: int) -> list[float]:
    """In milliseconds. `stream` is a path with a place for the code."""
    loop, phones = asyncio.get_running_loop(), []
    for party in parties:
        party.heard.clear()
        party.all_heard = loop.create_future()
        for token in party.tokens:
            phone, _ = await loop.create_connection(partial(_Phone, party), "127.0.0.1", port)
            phone.write(_head("GET", stream.format(party.code), token))
            phones.append(phone)
        await asyncio.wait_for(party.all_heard, 30)
    start, gap = time.perf_counter() + 1, PERIOD_SECONDS / len(parties)
    keepers = [_keep(port, party, start + n * gap, rounds) for n, party in enumerate(parties)]
    try:
        return [each for table in await asyncio.gather(*keepers) for each in table]
    finally:
        for phone in phones:
            phone.close()


async def _keep(port: int, party: Party, start: float, rounds: int) -> list[float]:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    found = []
    for turn in range(rounds):
        await asyncio.sleep(start + turn * PERIOD_SECONDS - time.perf_counter())
        party.seq += 1
        party.all_heard = asyncio.get_running_loop().create_future()
        body = json.dumps({**next(party.moves), "id": f"move-{party.seq}"}).encode()
        request = (
            _head("POST", f"/api/tables/{party.code}/moves", party.tokens[0], len(body)) + body
        )
        tapped = time.perf_counter()
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        reply = await reader.readexactly(int(head.split(b"content-length: ")[1].split()[0]))
        if not head.startswith(b"HTTP/1.1 200"):
            raise SystemExit(f"{body!r} was refused: {reply!r}")
        found.append(1000 * (await asyncio.wait_for(party.all_heard, 30) - tapped))
    writer.close()
    return found


def _head(method: str, path: str, token: str, length: int = 0) -> bytes:
    lines = [f"{method} {path} HTTP/1.1", "Host: 127.0.0.1", f"Content-Length: {length}"]
    lines += [f"Cookie: wprint={token}"] if token else []
    return "\r\n".join([*lines, "", ""]).encode()
