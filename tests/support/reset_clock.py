"""`wprint` on a laptop whose clock is off by the seconds in the file `clock`, which may change."""

import time
from pathlib import Path

if __name__ == "__main__":
    real_ns = time.time_ns
    time.time_ns = lambda: real_ns() + int(Path("clock").read_text()) * 10**9
    time.time = lambda: time.time_ns() / 10**9

    from wprint.cli import main

    main()
