"""Lists the pieces for one table of *weid-."""

from wprint.games.weid.options import WeidOptions
from wprint.games.weid.quantities import GLYPH_SHEETS, MOST_MARKERS, VIGNETTES
from wprint.i18n import _
from wprint.pieces.chips import Marker
from wprint.pieces.contents import GameBox, PieceGroup, TableSetup
from wprint.pieces.mat import Mat
from wprint.pieces.rule_cards import cards_and_aids
from wprint.pieces.scoresheet import ScoresheetHeader, scoresheets
from wprint.pieces.tent import tents
from wprint.pieces.theme import WEID
from wprint.pieces.weid.figures import FIGURES
from wprint.pieces.weid.glyph_sheet import GlyphSheet
from wprint.pieces.weid.scoresheet import PERIODS, WeidScoresheet
from wprint.pieces.weid.vignette import Vignette
from wprint.wording.cards import cards


def weid_box(table: TableSetup) -> GameBox:
    track = (
        *(_("Rise {period}", period=period) for period in PERIODS),
        *(_("Decline {period}", period=period) for period in PERIODS),
    )
    motto = _("Every word rises from here, and sinks back.")
    mat = Mat(WEID, _("Oblivion"), motto, _("Keep the Period with a coin"), track)
    assert isinstance(table.house, WeidOptions)
    groups = [
        scoresheets(WeidScoresheet(ScoresheetHeader.of(table, WEID))),
        PieceGroup("mat", _("The Oblivion mat"), [mat]),
        PieceGroup(
            "glyphs",
            _("{count} Glyph sheets", count=GLYPH_SHEETS),
            [GlyphSheet(table.glyph_size, table.two_sided)] * GLYPH_SHEETS,
        ),
        PieceGroup(
            "vignettes",
            _("{count} vignette cards", count=VIGNETTES),
            [Vignette(number + 1) for number in range(VIGNETTES)],
        ),
        *cards_and_aids(table, WEID, cards("weid", table.house, table.rules_version), FIGURES),
        *([tents(table, WEID)] if any(table.names) else []),
        PieceGroup(
            "markers",
            _("{count} markers: play with {used}", count=MOST_MARKERS, used=table.house.markers),
            [Marker(WEID.accent, round_chips=table.round_chips)] * MOST_MARKERS,
            on_card=True,
        ),
    ]
    bring = _("Bring scissors, and a pencil and an eraser each.")
    return GameBox(WEID, groups, bring)
