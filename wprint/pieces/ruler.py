"""A ruler, which shows whether the printer has shrunk the page."""

from wprint.i18n import _
from wprint.paper.pen import Pen
from wprint.paper.style import INK, NOTE, Stroke

_INCH = 25.4
_TICK = Stroke(INK, 0.15)


def draw_ruler(pen: Pen, x: float, y: float) -> None:
    """Draw a scale of 100 mm above `y` and one of 4 inches below: 118 by 9 mm with captions."""
    scales = ((100, 1.0, 10, -1, _("100 mm")), (32, _INCH / 8, 8, 1, _("4 in")))
    for steps, step, major, side, name in scales:
        edge = y + side * 0.6
        pen.line((x, edge), (x + steps * step, edge), _TICK)
        for tick in range(steps + 1):
            length = 3.6 if tick % major == 0 else 2.4 if tick % (major // 2) == 0 else 1.4
            pen.line((x + tick * step, edge), (x + tick * step, edge + side * length), _TICK)
        pen.text(x + 104, edge + side * 1.9 + 0.9, name, NOTE.inked(INK))
