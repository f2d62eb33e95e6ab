"""The Rule Game's own pieces."""
