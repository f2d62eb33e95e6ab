"""Builds the pocket site: `./run site [DIR]`."""
