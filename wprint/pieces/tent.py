"""A name tent, to be read from both sides of the table."""

from dataclasses import dataclass

from wprint.i18n import ngettext
from wprint.paper.geometry import Box, Size
from wprint.paper.pen import Pen
from wprint.paper.piece import Piece
from wprint.paper.style import ASIDE, DISPLAY, FOLD, LABEL, WRITING_LINE
from wprint.pieces.contents import PieceGroup, TableSetup
from wprint.pieces.theme import Theme


@dataclass(frozen=True)
class Tent(Piece):
    theme: Theme
    name: str
    role: str
    caption: str

    size = Size(95, 65)
    large_print_scale = 2

    def draw(self, pen: Pen) -> None:
        x, ridge = self.box.centre
        pen.line((0, ridge), (self.size.width, ridge), FOLD)
        for turn in (0, 180):
            with pen.at(x, ridge, turn=turn):
                self._draw_face(pen, Box(-x, 0, self.size.width, ridge).inset(5, 1.5))

    def _draw_face(self, pen: Pen, face: Box) -> None:
        emblem, text = face.split_left(14, 4)
        self.theme.mark(pen, emblem.centre, emblem.width)
        role, text = text.split_top(6.2)
        name, caption = text.split_bottom(10)
        pen.label(role, self.role, LABEL.inked(self.theme.accent))
        if self.name:
            pen.label(name, self.name, DISPLAY._replace(size=34, leading=1.05))
        else:
            pen.line((name.x, name.bottom), (name.right, name.bottom), WRITING_LINE)
        pen.label(caption, self.caption, ASIDE._replace(size=9, leading=1))


def tents(table: TableSetup, theme: Theme) -> PieceGroup:
    """Make a tent for each player, and one for a keeper who holds no seat."""
    people = [(name, "") for name in table.names]
    if table.keeper_title:
        people.append((table.keeper, table.keeper_title))
    pieces = [Tent(theme, *person, table.occasion or table.title) for person in people]
    name = ngettext("{count} name tent", "{count} name tents", len(pieces))
    return PieceGroup("tents", name, pieces, on_card=True)
