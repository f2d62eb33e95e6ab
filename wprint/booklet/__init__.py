"""The take-home booklet.

Each family of games has a module here, with its `THEME` and `write(book, data)`. Text and figures
go into a `Flow`, which the `Book` breaks into columns and pages.
"""
