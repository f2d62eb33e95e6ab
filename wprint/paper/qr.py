"""QR codes, drawn as vectors."""

from itertools import groupby

from wprint.paper.geometry import Box
from wprint.paper.pen import Pen
from wprint.paper.style import INK


def draw_qr(pen: Pen, box: Box, text: str) -> None:
    """Draw a QR code in a square box, including the blank border that scanners need."""
    import qrcode  # most kits have none

    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_M)
    code.add_data(text)
    matrix = code.get_matrix()
    module = box.width / len(matrix)
    bars = []
    for y, row in enumerate(matrix):
        x = 0
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                bars.append(Box(box.x + x * module, box.y + y * module, length * module, module))
            x += length
    pen.rects(bars, INK)
