"""What one table of each game needs. A game's module has `box(table: Table) -> GameBox`."""
