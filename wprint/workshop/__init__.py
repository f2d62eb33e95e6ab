"""From a list of participants to a room full of tables."""
