"""The things in a kit, each of which draws itself. `boxes` says which of them a table needs."""
