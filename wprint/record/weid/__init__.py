"""The pages of *weid-: a lost language. Every word in them comes from `lexicon`."""

from wprint.games.weid.lexicon import lexicon
from wprint.games.weid.moves import WeidOptions
from wprint.i18n import _, ngettext
from wprint.paper.style import ASIDE
from wprint.paper.text import Span
from wprint.pieces.identity import WEID
from wprint.record.book import Book
from wprint.record.sitting import Sitting
from wprint.record.weid.chronicle import chronicle
from wprint.record.weid.compounds import compounds
from wprint.record.weid.dictionary import dictionary, gaps, meanings
from wprint.record.weid.glyphs import frontispiece
from wprint.record.weid.sounds import homophones, sound_laws

IDENTITY = WEID


def write(book: Book, sitting: Sitting) -> None:
    options, state = sitting.log.game.options, sitting.log.state
    assert isinstance(options, WeidOptions)
    if not state.glyphs:
        with book.section() as galley:
            galley.write(Span(_("No Glyph has been placed yet."), ASIDE))
    elif options.words:
        _language(book, sitting)
    else:
        _on_paper(book, sitting)


def _language(book: Book, sitting: Sitting) -> None:
    words = lexicon(sitting.log.state)
    frontispiece(book, sitting, words)
    dictionary(book, sitting, words)
    gaps(book, sitting)
    sound_laws(book, sitting, words)
    homophones(book, words)
    compounds(book, words)
    chronicle(book, sitting, words)
    meanings(book, words)


def _on_paper(book: Book, sitting: Sitting) -> None:
    frontispiece(book, sitting, None)
    chronicle(book, sitting, None)
    count = len(sitting.log.state.spots("open"))
    lead = ngettext(
        "{count} corner is open. Copy in its word, its meaning and its history.",
        "{count} corners are open. Copy in each word, its meaning and its history.",
        count,
    )
    with book.section(_("The dictionary"), lead, columns=2) as galley:
        galley.writing_lines(2 * count)
