"""The pieces of a game from a file."""
