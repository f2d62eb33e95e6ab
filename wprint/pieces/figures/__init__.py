"""The small drawings on rule cards and on the opening page."""
