"""Something that draws itself."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar

from wprint.paper.geometry import Box, Size

if TYPE_CHECKING:
    from wprint.paper.pen import Pen


class Piece(ABC):
    """Subclasses are frozen dataclasses: pieces that are equal are drawn once in a document."""

    fills_page: ClassVar[bool] = False  # alone on a sheet, it needs no cutting out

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
        """Its other face, as seen once it is turned over like the page of a book."""
        return None
