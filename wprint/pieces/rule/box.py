"""Lists the pieces for one table of the Rule Game."""

from collections.abc import Mapping

from wprint.games.rule.options import RuleOptions
from wprint.i18n import _, ngettext
from wprint.pieces.chips import Chip
from wprint.pieces.contents import GameBox, PieceGroup, TableSetup
from wprint.pieces.guide import guide_pages
from wprint.pieces.mat import Mat
from wprint.pieces.rule.cover_art import COVER_ART
from wprint.pieces.rule.figures import FIGURES
from wprint.pieces.rule.scoresheet import RuleScoresheet
from wprint.pieces.rule_cards import cards_and_aids, rule_pages
from wprint.pieces.scoresheet import ScoresheetHeader, scoresheets
from wprint.pieces.slip import WordSlip
from wprint.pieces.tent import tents
from wprint.pieces.text_pages import Section
from wprint.pieces.theme import RULE
from wprint.wording.cards import Card, Paragraph, cards, guide, pilot_words


def rule_box(table: TableSetup) -> GameBox:
    assert isinstance(table.house, RuleOptions)
    each = table.house.chips
    chips = Chip(RULE, round_chips=table.round_chips).with_spares(each * len(table.names))
    pilots = [WordSlip(RULE, _("Pilot"), word) for word in pilot_words(table.house)]
    track = (_("Propose"), _("Bet"), _("Show down"), _("Collect"))
    mat = Mat(RULE, _("The pot"), _("The narrowest rule takes it."), _("A turn"), track)
    texts = cards("rule", table.house, table.rules_version)
    sheets = [
        scoresheets(RuleScoresheet(ScoresheetHeader.of(table, RULE), each)),
        PieceGroup("mat", _("The pot mat"), [mat]),
    ]
    if table.quick:
        rules = rule_pages(table, RULE, _quick_rules(table.house, texts), FIGURES)
        return GameBox(RULE, [rules, *sheets], "")
    groups = [
        guide_pages(table, RULE, "rule", FIGURES, COVER_ART),
        *sheets,
        *cards_and_aids(table, RULE, texts, FIGURES),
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


def _quick_rules(house: RuleOptions, texts: Mapping[str, Card]) -> list[Section]:
    taught = guide("rule", "guide", house)
    words = pilot_words(house)
    lists = (", ".join(words[start : start + 24]) for start in range(0, len(words), 24))
    order = [
        texts["overview"],
        guide("rule", "quick", house)["kit"],
        *(texts[key] for key in ("turn", "betting", "valid_rule")),
        taught["turn"],
        *(texts[key] for key in ("battle", "jackpot")),
        taught["agree"],
        *(texts[key] for key in ("rare", "rare_endings")),
        Card(_("Pilot words"), tuple(map(Paragraph, lists))),
    ]
    shown = {texts[key]: FIGURES[key] for key in ("overview", "valid_rule")}
    return [(card, shown.get(card)) for card in order]
