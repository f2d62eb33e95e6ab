"""Everything that the companion keeps, in one SQLite file."""
