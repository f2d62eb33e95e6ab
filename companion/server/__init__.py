"""From the socket to Flask: all that needs a laptop. No phone can hold up another here."""
