"""From the socket to Flask: what must be asynchronous so that no phone can hold up another."""
