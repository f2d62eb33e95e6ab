"""Kits, booklets, exports and pictures of stored tables."""
