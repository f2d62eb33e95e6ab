"""Printing on both sides: where a back must go to land behind its front."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Literal

from wprint.paper.geometry import Point, Size

if TYPE_CHECKING:
    from wprint.paper.pen import Pen

Duplex = Literal["none", "long", "short", "manual"]


def page_order(sheets: int, duplex: Duplex) -> list[tuple[int, bool]]:
    """List the pages in order, each as its sheet's index and whether it is the back."""
    fronts = [(sheet, False) for sheet in range(sheets)]
    if duplex == "none":
        return fronts
    both = fronts + [(sheet, True) for sheet in range(sheets)]
    return both if duplex == "manual" else sorted(both)


@contextmanager
def on_the_back(pen: "Pen", page: Size, duplex: Duplex, offset: Point) -> Iterator[None]:
    """Draw as if the sheet had been turned like the page of a book, however it really turns.

    `offset` moves the drawing right and up as the back's page is read.
    """
    right, up = offset
    x, y, turn = (*page, 180) if duplex == "short" else (0, 0, 0)
    with pen.at(x + right, y - up, turn=turn):
        yield
