"""One table of the Rule Game."""

from wprint.games.rule.quantities import CHIPS
from wprint.i18n import _, ngettext
from wprint.pieces.chips import Chip
from wprint.pieces.contents import GameBox, Lot, Table
from wprint.pieces.figures.rule import FIGURES
from wprint.pieces.identity import RULE
from wprint.pieces.mat import Mat
from wprint.pieces.rule_cards import cards_and_aids
from wprint.pieces.rule_scoresheet import RuleScoresheet
from wprint.pieces.scoresheet import Heading, scoresheets
from wprint.pieces.slip import WordSlip
from wprint.pieces.tent import tents
from wprint.wording.cards import cards, pilot_words


def box(table: Table) -> GameBox:
    each = table.house.get("chips", CHIPS)
    chips = Chip(RULE, punched=table.round_chips).with_spares(each * len(table.names))
    pilots = [WordSlip(RULE, _("Pilot"), word) for word in pilot_words()]
    track = (_("Propose"), _("Bet"), _("Show down"), _("Collect"))
    mat = Mat(RULE, _("The pot"), _("The narrowest rule takes it."), _("A turn"), track)
    lots = [
        scoresheets(RuleScoresheet(Heading.of(table, RULE), each)),
        Lot("mat", _("The pot mat"), [mat]),
        *cards_and_aids(table, RULE, cards("rule", table.house), FIGURES),
        tents(table, RULE),
        Lot(
            "cards",
            ngettext("{count} pilot word", "{count} pilot words", len(pilots)),
            pilots,
            on_card=True,
        ),
        Lot(
            "chips",
            _("{count} chips: {each} each, and spares", count=len(chips), each=each),
            chips,
            on_card=True,
        ),
    ]
    return GameBox(RULE, lots, _("Bring scissors, pencils, scrap paper, and a watch or timer."))
