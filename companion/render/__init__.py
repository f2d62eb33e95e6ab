"""Turns tables into HTML, JSON and CSV. It uses Jinja, and knows no request."""
