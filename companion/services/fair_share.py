"""Who gives way when something runs short: whoever holds most of it."""

import threading
from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple, TypeVar

T = TypeVar("T", bound=Hashable)


class Holder(NamedTuple):
    """Who holds something. The later fields tell apart a room that shares one address."""

    address: str = ""
    table: str = ""
    token_hash: bytes = b""  # empty for all who only watch


def giving_way(held: Mapping[T, Holder], newcomer: Holder) -> T | None:
    """The thing to take back for a newcomer. None if the newcomer has a fair share already."""
    for level in range(len(newcomer)):
        own = newcomer[level]
        counts = Counter(holder[level] for holder in held.values())
        if max(counts.values(), default=0) > counts[own] + 1:
            return _latest_of_the_greediest(held, level)
        held = {thing: holder for thing, holder in held.items() if holder[level] == own}
    return None


def _latest_of_the_greediest(held: Mapping[T, Holder], first_level: int) -> T:
    for level in range(first_level, len(Holder._fields)):
        [(most, _count)] = Counter(holder[level] for holder in held.values()).most_common(1)
        held = {thing: holder for thing, holder in held.items() if holder[level] == most}
    return list(held)[-1]


class Places:
    """So many places. Each is known by the function to call if it is taken back."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._held: dict[Callable[[], None], Holder] = {}
        self._lock = threading.Lock()

    def take(self, holder: Holder, on_loss: Callable[[], None]) -> bool:
        """Take a free place, or else one from whoever holds most. False if there is neither."""
        with self._lock:
            lost = None
            if len(self._held) >= self._most:
                if (lost := giving_way(self._held, holder)) is None:
                    return False
                del self._held[lost]
            self._held[on_loss] = holder
        if lost:
            lost()
        return True

    def leave(self, on_loss: Callable[[], None]) -> None:
        with self._lock:
            self._held.pop(on_loss, None)
