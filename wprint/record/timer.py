"""A bare timer's pages: when it ran, and for how long."""

from wprint.pieces.identity import TALK
from wprint.record.back import move_by_move
from wprint.record.book import Book
from wprint.record.sitting import Sitting

IDENTITY = TALK


def write(book: Book, sitting: Sitting) -> None:
    move_by_move(book, sitting)
