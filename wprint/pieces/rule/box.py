"""Lists the pieces for one table of the Rule Game."""

from wprint.games.rule.options import RuleOptions
from wprint.i18n import _, ngettext
from wprint.pieces.chips import Chip
from wprint.pieces.contents import GameBox, PieceGroup, TableSetup
from wprint.pieces.mat import Mat
from wprint.pieces.rule.figures import FIGURES
from wprint.pieces.rule.scoresheet import RuleScoresheet
from wprint.pieces.rule_cards import cards_and_aids
from wprint.pieces.scoresheet import ScoresheetHeader, scoresheets
from wprint.pieces.slip import WordSlip
from wprint.pieces.tent import tents
from wprint.pieces.theme import RULE
from wprint.wording.cards import cards, pilot_words


def rule_box(table: TableSetup) -> GameBox:
    assert isinstance(table.house, RuleOptions)
    each = table.house.chips
    chips = Chip(RULE, round_chips=table.round_chips).with_spares(each * len(table.names))
    pilots = [WordSlip(RULE, _("Pilot"), word) for word in pilot_words()]
    track = (_("Propose"), _("Bet"), _("Show down"), _("Collect"))
    mat = Mat(RULE, _("The pot"), _("The narrowest rule takes it."), _("A turn"), track)
    groups = [
        scoresheets(RuleScoresheet(ScoresheetHeader.of(table, RULE), each)),
        PieceGroup("mat", _("The pot mat"), [mat]),
        *cards_and_aids(table, RULE, cards("rule", table.house, table.rules_version), FIGURES),
        tents(table, RULE),
        PieceGroup(
            "cards",
            ngettext("{count} pilot word", "{count} pilot words", len(pilots)),
            pilots,
            on_card=True,
        ),
        PieceGroup(
            "chips",
            _("{count} chips: {each} each, and spares", count=len(chips), each=each),
            chips,
            on_card=True,
        ),
    ]
    return GameBox(RULE, groups, _("Bring scissors, pencils, scrap paper, and a watch or timer."))
