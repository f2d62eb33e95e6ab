"""The floor for bench/room.py: commits each POST, then passes it to its table's streams.

It has no rules, and no thread. Its commits are as durable as the companion's.

    python bench/relay.py VIEW_BYTES DATABASE
"""

import asyncio
import sqlite3
import sys
from collections import Counter, defaultdict
from contextlib import suppress

_streams: defaultdict[bytes, list[asyncio.StreamWriter]] = defaultdict(list)
_moves: Counter[bytes] = Counter()
_database = sqlite3.connect(sys.argv[2], isolation_level=None)
_database.executescript(
    "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON;"
    "CREATE TABLE moves (code, seq, move, PRIMARY KEY (code, seq)) WITHOUT ROWID"
)


def _view(code: bytes) -> bytes:
    """As long as the companion's views are, on average."""
    return b'{"seq":%d,"rest":"%s"}' % (_moves[code], b"x" * int(sys.argv[1]))


async def _serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with suppress(asyncio.IncompleteReadError, OSError):
        while head := await reader.readuntil(b"\r\n\r\n"):
            code = head.split(b"/")[3]
            if head.startswith(b"GET"):
                _streams[code].append(writer)
                writer.write(b"HTTP/1.1 200 OK\r\n\r\nevent: view\ndata: %s\n\n" % _view(code))
                continue
            move = await reader.readexactly(int(head.split(b"Content-Length: ")[1].split()[0]))
            _moves[code] += 1
            _database.execute("INSERT INTO moves VALUES (?, ?, ?)", (code, _moves[code], move))
            view = _view(code)
            for stream in _streams[code]:
                stream.write(b"event: view\ndata: %s\n\n" % view)
            writer.write(b"HTTP/1.1 200 OK\r\ncontent-length: %d\r\n\r\n%s" % (len(view), view))


async def main() -> None:
    server = await asyncio.start_server(_serve, "127.0.0.1", 0, backlog=2048)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main())
