"""The booklet's sizes of the shared type styles."""

from wprint.paper.style import ASIDE, BODY, NOTE, STRONG

SUBHEAD = STRONG.at(12.5)
LEAD = BODY.at(13)
SMALL = BODY.at(9.5)
SMALL_STRONG = STRONG.at(9.5)
SMALL_ASIDE = ASIDE.at(9.5)
ITALIC = BODY._replace(font="serif-italic")
CAPTION = NOTE.at(7.5)

UNTYPED = "…"  # for a word that was only ever spoken, or written on paper
