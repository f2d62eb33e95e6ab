"""Reads a request's body before Flask sees it, so that a half-sent one holds no thread."""

import asyncio
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import IO, Literal

from companion import limits
from companion.serving.asgi import Receive, Scope

SILENCE_SECONDS = 10
SLOWEST_BYTES_A_SECOND = 50_000
DRAIN_SECONDS = 1

_LARGER = (
    (re.compile(r"/api/tables/[^/]+/pictures/[^/]+"), limits.PICTURE_BYTES),
    (re.compile(r"/host/.+"), limits.UPLOAD_BYTES),
)


class Gone(Exception):
    """The sender hung up."""


@dataclass
class Body:
    file: IO[bytes]
    most: int
    length: int = 0
    fault: Literal["too_large", "too_slow"] | None = None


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
    except TimeoutError:
        body.fault = "too_slow"
    if max(declared, body.length) > most:
        body.fault = "too_large"
        # A sender who is cut off in mid-flow never reads the refusal.
        with suppress(TimeoutError):
            async with asyncio.timeout(DRAIN_SECONDS):
                while more:
                    _, more = await _chunk(receive)
    file.seek(0)
    return body


async def _chunk(receive: Receive) -> tuple[bytes, bool]:
    message = await receive()
    if message["type"] == "http.disconnect":
        raise Gone
    return message.get("body", b""), message.get("more_body", False)
