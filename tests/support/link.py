"""A stretch of Wi-Fi on loopback, between phones and the server, that a test can spoil."""

import asyncio
import threading
from contextlib import suppress


class Link:
    """`delay` is in seconds, each way. Phones use `port` in place of the server's."""

    def __init__(self, server_port: int, delay: float = 0) -> None:
        self._server_port, self._delay = server_port, delay
        self._is_down = False
        self._swallows: bytes | None = None
        self._open: set[asyncio.StreamWriter] = set()
        self._silenced: set[asyncio.StreamWriter] = set()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        starting = asyncio.start_server(self._carry, "127.0.0.1", 0)
        self._listener = asyncio.run_coroutine_threadsafe(starting, self._loop).result()
        self.port: int = self._listener.sockets[0].getsockname()[1]

    def cut(self) -> None:
        """Every connection breaks, and so does each new one."""
        self._is_down = True
        self._loop.call_soon_threadsafe(self._break_all)

    def silence(self) -> None:
        """The open connections look alive and carry nothing, as after a phone's sleep."""
        self._silenced |= self._open

    def lose_replies_to(self, request: bytes | None) -> None:
        """Such a request reaches the server, but its connection breaks before the reply."""
        self._swallows = request

    def mend(self) -> None:
        self._is_down = False

    def __enter__(self) -> "Link":
        return self

    def __exit__(self, *exception: object) -> None:
        asyncio.run_coroutine_threadsafe(self._finish(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _finish(self) -> None:
        self._listener.close()
        self._break_all()
        await asyncio.gather(
            *asyncio.all_tasks() - {asyncio.current_task()}, return_exceptions=True
        )

    def _break_all(self) -> None:
        for writer in list(self._open):
            writer.transport.abort()

    async def _carry(self, reader: asyncio.StreamReader, phone: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            if not self._is_down:
                answers, server = await asyncio.open_connection("127.0.0.1", self._server_port)
                self._open |= {phone, server}
                await asyncio.gather(self._pump(reader, server, phone), self._pump(answers, phone))
        phone.transport.abort()

    async def _pump(
        self,
        source: asyncio.StreamReader,
        sink: asyncio.StreamWriter,
        phone: asyncio.StreamWriter | None = None,
    ) -> None:
        with suppress(OSError):
            while data := await source.read(65_536):
                if phone and self._swallows and self._swallows in data:
                    self._silenced.add(phone)
                    self._loop.call_later(0.3, phone.transport.abort)
                if sink not in self._silenced:
                    self._loop.call_later(self._delay, sink.write, data)
        await asyncio.sleep(self._delay)
        sink.close()
        self._open.discard(sink)
