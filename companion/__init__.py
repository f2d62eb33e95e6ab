"""The companion: a server that phones join to run a table."""
