"""Sets a card's paragraphs, the same way on cards and on pages."""

from collections.abc import Sequence

from wprint.i18n import _
from wprint.paper.style import ASIDE, BODY, INK, LABEL, STRONG, Colour
from wprint.paper.text import Span, StyledParagraph
from wprint.wording.cards import Paragraph


def styled(paragraphs: Sequence[Paragraph], accent: Colour, size: float) -> list[StyledParagraph]:
    text, after_ruling, after = [], False, size / 6.5
    for each in paragraphs:
        if each.ruling:
            tag = "" if after_ruling else _("Our ruling") + "\u2002 "
            spans = (Span(tag, LABEL.inked(accent)), Span(each.text, BODY.at(size)))
            text.append(StyledParagraph(spans, after=after, indent=2.6, bar=accent))
        elif each.spoken:
            words = Span(each.text, ASIDE.at(size).inked(INK))
            text.append(StyledParagraph((words,), after=after, indent=4))
        else:
            lead = Span(each.lead, STRONG.at(size).inked(accent))
            text.append(StyledParagraph((lead, Span(each.rest, BODY.at(size))), after=after))
        after_ruling = each.ruling
    return text
