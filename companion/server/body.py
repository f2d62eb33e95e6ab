"""Reads a request's body before Flask sees it, so that a half-sent one holds no thread."""

import asyncio
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import IO, Literal

from companion.model import limits
from companion.model.errors import Problem, cannot_write
from companion.server.asgi import Receive, Scope
from wprint.i18n import _

SILENCE_SECONDS = 10
SLOWEST_BYTES_A_SECOND = 50_000
DRAIN_SECONDS = 1

_LARGER = (
    (re.compile(r"/api/tables/[^/]+/pictures/[^/]+"), limits.PICTURE_BYTES),
    (re.compile(r"/host/imports"), limits.IMPORT_BYTES + limits.JSON_BYTES),
    (re.compile(r"/host/.+"), limits.UPLOAD_BYTES),
)


class Disconnected(Exception):
    """The sender hung up."""


@dataclass
class Body:
    file: IO[bytes]
    most: int
    length: int = 0
    fault: Literal["too_large", "too_slow", "disk_full"] | None = None

    def problem(self) -> Problem:
        if self.fault == "disk_full":
            return cannot_write()
        if self.fault == "too_slow":
            return Problem(408, "too_slow", _("That took too long to arrive. Try again."))
        most = self.most
        size = f"{most // limits.MB} MB" if most >= limits.MB else f"{most // limits.KIB} KiB"
        return Problem(413, "too_large", _("That is too large. The most is {size}.", size=size))


@contextmanager
def spool() -> Iterator[IO[bytes]]:
    """A temporary file: in memory for a move, on disk for a photo."""
    file = tempfile.SpooledTemporaryFile(limits.JSON_BYTES)  # noqa: SIM115
    try:
        yield file
    finally:
        with suppress(OSError):  # closing tries again to write what a full disk refused
            file.close()


async def read_body(scope: Scope, receive: Receive, file: IO[bytes]) -> Body:
    most = next(
        (size for path, size in _LARGER if path.fullmatch(scope["path"])), limits.JSON_BYTES
    )
    body, more = Body(file, most), True
    declared = int(dict(scope["headers"]).get(b"content-length", 0))
    give_up = asyncio.get_running_loop().time() + SILENCE_SECONDS + most / SLOWEST_BYTES_A_SECOND
    try:
        while more and max(declared, body.length) <= most:
            patience = asyncio.get_running_loop().time() + SILENCE_SECONDS
            async with asyncio.timeout_at(min(patience, give_up)):
                chunk, more = await _chunk(receive)
            body.length += file.write(chunk)
        file.seek(0)
    except TimeoutError:
        body.fault = "too_slow"
    except OSError:
        body.fault = "disk_full"
    if max(declared, body.length) > most:
        body.fault = "too_large"
    if body.fault:
        # A sender who is cut off in mid-flow never reads the refusal.
        with suppress(TimeoutError):
            async with asyncio.timeout(DRAIN_SECONDS):
                while more:
                    _, more = await _chunk(receive)
    return body


async def _chunk(receive: Receive) -> tuple[bytes, bool]:
    message = await receive()
    if message["type"] == "http.disconnect":
        raise Disconnected
    return message.get("body", b""), message.get("more_body", False)
