"""Reads lists of participants."""
