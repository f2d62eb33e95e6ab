"""A bare timer's pages: when it ran, and for how long."""

from wprint.booklet.back import move_by_move
from wprint.booklet.book import Book
from wprint.booklet.data import BookletData
from wprint.pieces.theme import TALK

THEME = TALK


def write(book: Book, data: BookletData) -> None:
    move_by_move(book, data)
