"""How a benchmark ends."""

import sys
from collections.abc import Sequence
from typing import NoReturn


def report(bars: Sequence[tuple[str, float, float]]) -> NoReturn:
    """Each figure beside the most that it may be. The exit status is 1 if one is over."""
    width = max(len(name) for name, _figure, _bar in bars)
    for name, figure, bar in bars:
        print(
            f"{name:{width}}{figure:9.2f}   at most {bar}: {'met' if figure <= bar else 'MISSED'}"
        )
    sys.exit(any(figure > bar for _name, figure, bar in bars))
