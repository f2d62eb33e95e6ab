"""The ASGI application. Flask answers every request; a stream then carries on here."""

import sys
import threading
from collections.abc import Iterable
from functools import partial
from typing import Any

from a2wsgi import WSGIMiddleware
from flask import Flask

from companion.model import limits
from companion.model.errors import Problem
from companion.server.asgi import Message, Receive, Scope, Send
from companion.server.body import Body, Disconnected, read_body, spool
from companion.server.head import mend_head
from companion.server.stream import stream
from companion.services.hub import Feed, Hub
from companion.web.environ import BODY_PROBLEM, START_STREAM
from wprint.i18n import _

THREADS = 48  # most of them wait for the disk, where their commits are grouped

_BODY, _FEED = "wprint.body", "wprint.feed"  # keys of the scope


class AsgiApp:
    def __init__(self, app: Flask, hub: Hub) -> None:
        self.stopping = False  # once set, each stream ends when it is next woken
        self._app, self._hub = app, hub
        self._stream_places = threading.BoundedSemaphore(limits.STREAMS)
        # With no bound on a reply's queue, no thread ever waits for a phone to read.
        self._flask: Any = WSGIMiddleware(self._wsgi, workers=THREADS, send_queue_size=0)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_all_but_a_streams_end(message: Message) -> None:
            if _FEED not in scope or message["type"] == "http.response.start":
                await send(message)

        mend_head(scope)
        try:
            with spool() as file:
                scope[_BODY] = await read_body(scope, receive, file)
                await self._flask(scope, receive, send_all_but_a_streams_end)
            if _FEED in scope:
                await stream(scope[_FEED], self._hub, receive, send, lambda: self.stopping)
        except Disconnected:
            pass
        finally:
            if _FEED in scope:
                self._stream_places.release()

    def _wsgi(self, environ: Any, start_response: Any) -> Iterable[bytes]:
        body: Body = environ["asgi.scope"][_BODY]
        environ["wsgi.input"], environ["CONTENT_LENGTH"] = body.file, str(body.length)
        environ["wsgi.errors"] = sys.stderr
        environ.pop("HTTP_TRANSFER_ENCODING", None)
        environ[START_STREAM] = partial(self._start_stream, environ["asgi.scope"])
        if body.fault:
            environ[BODY_PROBLEM] = body.problem
        return self._app(environ, start_response)

    def _start_stream(self, scope: Scope, feed: Feed) -> None:
        if not self._stream_places.acquire(blocking=False):
            message = _("Too many phones are connected. Try again soon.")
            raise Problem(429, "too_many_streams", message)
        scope[_FEED] = feed
