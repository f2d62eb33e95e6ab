"""The one place where the companion reads the time."""

import time

from wprint.games.clock import Millis

DAY: Millis = 24 * 60 * 60 * 1000


def now() -> Millis:
    return time.time_ns() // 1_000_000
