"""Plain values that every layer shares: a table, tokens, limits and errors."""
