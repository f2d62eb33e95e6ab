"""The take-home booklet.

Each family of games has a module here, with its `IDENTITY` and `write(book, sitting)`. Text is set
in a `Galley`, which the `Book` breaks into columns and pages.
"""
