"""Sends one feed as Server-Sent Events. A phone that stops reading holds up only this task."""

import asyncio
import random
from collections.abc import Callable

from companion.model import wallclock
from companion.model.errors import Problem
from companion.server.asgi import Message, Receive, Send
from companion.services.hub import Feed, FeedEnded, Hub, event

PING_SECONDS = 3
SLOW_FEED_SECONDS = 0.5
LIFE_SECONDS = 30 * 60  # a phone that vanishes is never noticed; one that is there comes back


class Stream:
    def __init__(self, feed: Feed, hub: Hub) -> None:
        self._feed, self._hub = feed, hub
        self._woken, self._ended = asyncio.Event(), False

    def end(self) -> None:
        """Any thread may call it."""
        self._ended = True
        self._hub.dispatch(self._woken.set)

    async def run(self, receive: Receive, send: Send, stopping: Callable[[], bool]) -> None:
        loop, feed, woken = asyncio.get_running_loop(), self._feed, self._woken
        ends = loop.time() + LIFE_SECONDS * random.uniform(0.8, 1)
        hung_up, ping_due = asyncio.ensure_future(receive()), False
        timer: asyncio.TimerHandle

        def ask_for_ping() -> None:
            nonlocal ping_due, timer
            ping_due, timer = True, loop.call_later(PING_SECONDS, ask_for_ping)
            woken.set()

        with self._hub.listening(feed, woken.set):
            hung_up.add_done_callback(lambda _: self.end())
            timer = loop.call_later(PING_SECONDS * random.uniform(0.5, 1), ask_for_ping)
            try:
                while not (self._ended or stopping()) and loop.time() < ends:
                    woken.clear()
                    events = await _slowly(feed) if feed.is_slow else feed.pending_events()
                    if ping_due:
                        events += event("ping", b'{"now":%d}' % wallclock.now())
                        ping_due = False
                    if events:
                        await send(_part(events))
                    del events  # a whole page, kept by each of a thousand waiting streams, adds up
                    if feed.is_slow:
                        await asyncio.sleep(SLOW_FEED_SECONDS)
                    await woken.wait()
            except FeedEnded:
                pass  # whoever connects again is told why
            finally:
                timer.cancel()
                hung_up.cancel()
        await send({"type": "http.response.body", "body": b""})


def _part(events: bytes) -> Message:
    return {"type": "http.response.body", "body": events, "more_body": True}


async def _slowly(feed: Feed) -> bytes:
    try:
        return await asyncio.to_thread(feed.pending_events)
    except Problem:  # the database is busy; the next ping tries again
        return b""
