"""The rules: pure functions over a log of moves. No I/O, no clock of their own, no language."""
