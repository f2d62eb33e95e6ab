"""The base class of everything that is placed on a sheet."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar

from wprint.paper.geometry import Box, Size

if TYPE_CHECKING:
    from wprint.paper.pen import Pen


class Piece(ABC):
    """Something of a fixed size that draws itself.

    Subclasses are frozen dataclasses, so that equal pieces are drawn only once in a document.
    """

    fills_page: ClassVar[bool] = False  # if so, it gets no cutting lines when alone on a sheet
    large_print_scale: ClassVar[float] = 1

    @property
    @abstractmethod
    def size(self) -> Size: ...

    @abstractmethod
    def draw(self, pen: "Pen") -> None:
        """Draw within `box`."""

    @property
    def box(self) -> Box:
        return Box(0, 0, *self.size)

    @property
    def back(self) -> "Piece | None":
        """The reverse side, if any, as seen once the piece is turned like the page of a book."""
        return None
