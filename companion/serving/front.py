"""The ASGI application. Flask answers every request; a stream then carries on here."""

import sys
from collections.abc import Iterable
from typing import Any

from a2wsgi import WSGIMiddleware
from flask import Flask

from companion.hub import Hub
from companion.serving.asgi import BODY, FEED, Message, Receive, Scope, Send
from companion.serving.body import Body, Gone, read_body, spool
from companion.serving.head import mend_head
from companion.serving.stream import stream

THREADS = 48  # most of them wait for the disk, where their commits are grouped


class Front:
    def __init__(self, app: Flask, hub: Hub) -> None:
        self._app, self._hub = app, hub
        # With no bound on a reply's queue, no thread ever waits for a phone to read.
        self._flask: Any = WSGIMiddleware(self._with_body, workers=THREADS, send_queue_size=0)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_all_but_a_streams_end(message: Message) -> None:
            if FEED not in scope or message["type"] == "http.response.start":
                await send(message)

        mend_head(scope)
        try:
            with spool() as file:
                scope[BODY] = await read_body(scope, receive, file)
                await self._flask(scope, receive, send_all_but_a_streams_end)
            if FEED in scope:
                await stream(scope[FEED], self._hub, receive, send)
        except Gone:
            pass
        finally:
            if FEED in scope:
                self._hub.places.release()

    def _with_body(self, environ: Any, start_response: Any) -> Iterable[bytes]:
        body: Body = environ["asgi.scope"][BODY]
        environ["wsgi.input"], environ["CONTENT_LENGTH"] = body.file, str(body.length)
        environ["wsgi.errors"] = sys.stderr
        environ.pop("HTTP_TRANSFER_ENCODING", None)
        return self._app(environ, start_response)
