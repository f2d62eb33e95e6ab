"""One table of *weid-."""

from wprint.games.weid.quantities import GLYPH_SHEETS, HOUSE_MARKERS, MARKERS, VIGNETTES
from wprint.i18n import _
from wprint.pieces.chips import Marker
from wprint.pieces.contents import GameBox, Lot, Table
from wprint.pieces.figures.weid import FIGURES
from wprint.pieces.glyph_sheet import GlyphSheet
from wprint.pieces.identity import WEID
from wprint.pieces.mat import Mat
from wprint.pieces.rule_cards import cards_and_aids
from wprint.pieces.scoresheet import Heading, scoresheets
from wprint.pieces.tent import tents
from wprint.pieces.vignette import Vignette
from wprint.pieces.weid_scoresheet import PERIODS, WeidScoresheet
from wprint.wording.cards import cards


def box(table: Table) -> GameBox:
    track = (
        *(_("Rise {period}", period=period) for period in PERIODS),
        *(_("Decline {period}", period=period) for period in PERIODS),
    )
    motto = _("Every word rises from here, and sinks back.")
    mat = Mat(WEID, _("Oblivion"), motto, _("Keep the Period with a coin"), track)
    in_play = table.house.get("markers", MARKERS)
    lots = [
        scoresheets(WeidScoresheet(Heading.of(table, WEID))),
        Lot("mat", _("The Oblivion mat"), [mat]),
        Lot(
            "glyphs",
            _("{count} Glyph sheets", count=GLYPH_SHEETS),
            [GlyphSheet(table.glyph_size, table.two_sided)] * GLYPH_SHEETS,
        ),
        Lot(
            "vignettes",
            _("{count} vignette cards", count=VIGNETTES),
            [Vignette(number + 1) for number in range(VIGNETTES)],
        ),
        *cards_and_aids(table, WEID, cards("weid", table.house), FIGURES),
        *([tents(table, WEID)] if any(table.names) else []),
        Lot(
            "markers",
            _("{count} markers: play with {used}", count=HOUSE_MARKERS, used=in_play),
            [Marker(WEID.accent, punched=table.round_chips)] * HOUSE_MARKERS,
            on_card=True,
        ),
    ]
    bring = _("Bring scissors, and a pencil and an eraser each.")
    return GameBox(WEID, lots, bring)
