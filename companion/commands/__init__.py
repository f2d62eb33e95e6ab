"""The commands that the companion adds to `wprint`, through entry points."""
