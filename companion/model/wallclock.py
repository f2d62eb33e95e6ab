"""The one place where the companion reads the time.

It starts from the computer's time and then runs steadily. Deadlines are moments, so following the
computer's clock when someone sets it would add an hour to every countdown, or ring them all.
"""

import sys
import time

from wprint.games.clock import Millis

DAY: Millis = 24 * 60 * 60 * 1000
_DRIFT: Millis = 2000

# A browser's steady clock stops while the phone sleeps, so there every step ahead is followed.
_LONGEST_STEP_IGNORED = 0 if sys.platform == "emscripten" else DAY


def now() -> Millis:
    """Drift is followed, and so is a leap ahead of over a day, which corrects a wrong date."""
    global _origin
    elapsed, system = _elapsed(), time.time_ns() // 1_000_000
    steady = _origin + elapsed
    if abs(system - steady) < _DRIFT or system - steady > _LONGEST_STEP_IGNORED:
        _origin = system - elapsed
        return system
    return steady


def resume_from(moment: Millis) -> None:
    """Carry on from this moment of an earlier run, if the computer's clock is now behind it."""
    global _origin
    _origin += max(0, moment - now())


def _elapsed() -> Millis:
    """A clock that nobody can set. Unlike `time.monotonic`, it counts a laptop's sleep."""
    if sys.platform == "linux":
        return time.clock_gettime_ns(time.CLOCK_BOOTTIME) // 1_000_000
    if sys.platform == "darwin":
        return time.clock_gettime_ns(time.CLOCK_MONOTONIC_RAW) // 1_000_000
    return time.monotonic_ns() // 1_000_000  # on Windows, this one counts it too


_origin = time.time_ns() // 1_000_000 - _elapsed()
