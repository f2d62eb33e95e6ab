"""The things in a kit, each of which draws itself. Each game's `box.py` lists a table's."""
