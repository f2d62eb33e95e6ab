"""ASGI's shapes, and the keys under which the front and Flask leave things for each other."""

from collections.abc import Awaitable, Callable
from typing import Any

Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

BODY = "wprint.body"  # from the front: the request's body
FEED = "wprint.feed"  # from Flask: a Feed to stream, once its headers have gone out
