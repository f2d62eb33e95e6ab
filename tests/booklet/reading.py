"""Booklets, read back."""

from tests.support.pdf import Pdf
from wprint.booklet.job import booklet

FRAME = 18 - 1  # the side margins, less the slack of a letter's outline


def read(*sessions, **options):
    return Pdf(booklet(sessions, **options))


def squeezed(text):
    """Without spaces, which a line break may add or take away."""
    return "".join(text.split())


def says(part, text):
    return squeezed(text) in squeezed(part.text)


def page_with(pdf, title):
    (number,) = (number for _level, mark, number in pdf.bookmarks if mark == title)
    return pdf.pages[number - 1]


def faults(pdf):
    """What would spoil any print, and text that strays from a booklet's own margins."""
    strays = [
        f"page {number}: {text.text!r} is outside the frame"
        for number, page in enumerate(pdf.pages, 1)
        for text in page.content.texts
        if text.bounds[0] < FRAME or text.bounds[2] > page.width - FRAME
    ]
    return pdf.faults() + strays
