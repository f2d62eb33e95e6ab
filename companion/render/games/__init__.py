"""Each family's `REGIONS`: those of its board.html, then `actions`, `card` and `more`."""
