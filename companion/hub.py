"""Wakes the streams that follow a table. Each then sends the latest state, at its own pace."""

import asyncio
import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from companion import limits

ROOM = "room"  # the topic of the host's pages, woken by every table
GIVE_WAY_SECONDS = 0.05


class Ended(Exception):
    """There is nothing more for this reader: the table is gone, or their token has ended."""


class Feed(ABC):
    """What one stream says."""

    topic: str
    is_phone = True  # counted among a table's connected phones
    is_slow = False  # it may read the disk, so it runs in a thread, and at most twice a second

    @abstractmethod
    def news(self) -> bytes:
        """Events for what has changed since the last call; all of it on the first."""


def event(name: str, data: bytes) -> bytes:
    return b"event: %s\ndata: %s\n\n" % (name.encode(), data)


class Hub:
    def __init__(self) -> None:
        self.places = threading.BoundedSemaphore(limits.STREAMS)  # taken before a stream begins
        self.closing = False
        self._listeners: dict[str, dict[asyncio.Event, Feed]] = {}
        self._loop: asyncio.AbstractEventLoop | None = None

    def __contains__(self, topic: object) -> bool:
        return topic in self._listeners

    @property
    def streams(self) -> int:
        return sum(map(len, list(self._listeners.values())))

    def phones(self, topic: str) -> int:
        return sum(feed.is_phone for feed in list(self._listeners.get(topic, {}).values()))

    def wake(self, topic: str | None = None) -> None:
        """From any thread. With no topic, everyone."""
        if self._loop:
            with suppress(RuntimeError):  # the loop has closed
                self._loop.call_soon_threadsafe(self._wake, topic)

    def give_way(self) -> None:
        """From a thread: let the streams that were just woken send, before competing with them."""
        if self._loop:
            sent = threading.Event()
            with suppress(RuntimeError):  # the loop has closed
                self._loop.call_soon_threadsafe(self._loop.call_soon, sent.set)
                sent.wait(GIVE_WAY_SECONDS)

    def close(self) -> None:
        self.closing = True
        self.wake()

    @contextmanager
    def listening(self, feed: Feed) -> Iterator[asyncio.Event]:
        """On the event loop: a bell that is set whenever the feed may have news."""
        self._loop, bell = asyncio.get_running_loop(), asyncio.Event()
        self._listeners.setdefault(feed.topic, {})[bell] = feed
        self._wake(ROOM)
        try:
            yield bell
        finally:
            del self._listeners[feed.topic][bell]
            if not self._listeners[feed.topic]:
                del self._listeners[feed.topic]
            self._wake(ROOM)

    def _wake(self, topic: str | None) -> None:
        for name in self._listeners if topic is None else (topic, ROOM):
            for bell in self._listeners.get(name, ()):
                bell.set()
