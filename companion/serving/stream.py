"""Sends one feed as Server-Sent Events. A phone that stops reading holds up only this task."""

import asyncio
import random

from companion import wallclock
from companion.hub import Ended, Feed, Hub, event
from companion.problem import Problem
from companion.serving.asgi import Receive, Send

PING_SECONDS = 3
SLOW_FEED_SECONDS = 0.5
LIFE_SECONDS = 30 * 60  # a phone that vanishes is never noticed; one that is there comes back


async def stream(feed: Feed, hub: Hub, receive: Receive, send: Send) -> None:
    loop = asyncio.get_running_loop()
    ends = loop.time() + LIFE_SECONDS * random.uniform(0.8, 1)
    hung_up = asyncio.ensure_future(receive())
    ping_due = False
    timer: asyncio.TimerHandle

    def ask_for_ping() -> None:
        nonlocal ping_due, timer
        ping_due, timer = True, loop.call_later(PING_SECONDS, ask_for_ping)
        bell.set()

    with hub.listening(feed) as bell:
        hung_up.add_done_callback(lambda _: bell.set())
        timer = loop.call_later(PING_SECONDS * random.uniform(0.5, 1), ask_for_ping)
        try:
            while not (hung_up.done() or hub.closing) and loop.time() < ends:
                bell.clear()
                news = await asyncio.to_thread(feed.news) if feed.is_slow else feed.news()
                if ping_due:
                    news, ping_due = news + event("ping", b'{"now":%d}' % wallclock.now()), False
                if news:
                    await send({"type": "http.response.body", "body": news, "more_body": True})
                del news  # a whole page, kept by each of a thousand waiting streams, adds up
                if feed.is_slow:
                    await asyncio.sleep(SLOW_FEED_SECONDS)
                await bell.wait()
        except (Ended, Problem):
            pass  # whoever connects again is told why
        finally:
            timer.cancel()
            hung_up.cancel()
    await send({"type": "http.response.body", "body": b""})
