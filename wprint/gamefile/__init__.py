"""Game files: a talk game described in TOML."""
