"""Printable kits for talk-and-paper games."""
