"""Workshops: tables that are stored together, printed together and reseated on the day."""
