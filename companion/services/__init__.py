"""Everything that changes a table, a seat, the room or a workshop."""
