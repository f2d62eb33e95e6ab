"""Runs uvicorn on a socket that is already listening, until Ctrl-C."""

import asyncio
import gc
import socket
import sys
from contextlib import suppress
from types import FrameType

import uvicorn

from companion.problem import Problem
from companion.services import Services
from companion.serving.connection import Connection
from companion.serving.front import Front
from companion.serving.listening import BACKLOG, listen
from companion.web.app import create_app

TICKS_A_SECOND = 10
GRACE_SECONDS = 0.7  # for moves that are on their way to the disk


class Server(uvicorn.Server):
    def __init__(self, services: Services, listener: socket.socket) -> None:
        super().__init__(
            uvicorn.Config(
                Front(create_app(services), services.hub),
                http=Connection,
                ws="none",
                loop="asyncio",
                lifespan="off",
                interface="asgi3",
                backlog=BACKLOG,
                timeout_keep_alive=30,
                access_log=False,  # addresses can hold keys
                log_level="error",
                server_header=False,
                proxy_headers=services.site.fixed_url is not None,
            )
        )
        self._services, self._listener = services, listener
        self._chores: asyncio.Future[None] | None = None

    def serve_until_stopped(self) -> None:
        gc.freeze()  # spares each collection a walk over every imported module
        sys.setswitchinterval(0.001)  # a long page in one thread must not hold up the streams
        self.run([self._listener])

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.should_exit = True  # and, unlike uvicorn, no KeyboardInterrupt afterwards

    async def on_tick(self, counter: int) -> bool:
        if counter % TICKS_A_SECOND == 0:
            if self._chores is None or self._chores.done():
                self._chores = asyncio.ensure_future(asyncio.to_thread(self._keep_house))
            if self._listener.fileno() < 0:
                await self._listen_again()
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._services.hub.close()
        self._services.workers.stop()
        asyncio.get_running_loop().call_later(GRACE_SECONDS, self._drop_connections)
        await super().shutdown([self._listener])

    def _keep_house(self) -> None:
        with suppress(Problem):  # whoever next asks for a table is told
            self._services.keep_house()

    def _drop_connections(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()

    async def _listen_again(self) -> None:
        """Windows can close the listening socket after an aborted connection (CPython 93821)."""
        with suppress(OSError):
            self._listener = listen(self._services.site.host, self._services.site.port)
            await self.startup([self._listener])
