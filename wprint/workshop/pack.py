"""A workshop's one PDF: the leader's checklist, the seating plan, then each table's kit."""

from collections.abc import Sequence
from dataclasses import replace

from wprint.i18n import _, ngettext, speaking
from wprint.kit.job import Kit, Progress, make_tables
from wprint.kit.options import PrintOptions
from wprint.kit.plan import Plan
from wprint.kit.tables import TableKit
from wprint.paper.document import Document
from wprint.paper.geometry import PAPERS
from wprint.paper.sheet import sheets
from wprint.pieces.contents import PieceGroup, dotted
from wprint.workshop.checklist import Checklist
from wprint.workshop.page_header import PageHeader
from wprint.workshop.party import Party, card_url
from wprint.workshop.plan_pages import by_name, by_table


def make_pack(
    parties: Sequence[Party],
    options: PrintOptions,
    *,
    stand_in: bool = False,
    progress: Progress | None = None,
) -> Kit:
    """Make the pack. `options.url` is the companion's; the leader's pages count as the cover."""
    kits = [_table_kit(party, options.url) for party in parties]
    with speaking(options.lang):
        wanted = "cover" in (options.only or ["cover"])
        leading = _leading(parties, kits, options) if wanted else []
    return make_tables(kits, options, leading=leading, stand_in=stand_in, progress=progress)


def make_seating_plan(parties: Sequence[Party], options: PrintOptions) -> bytes:
    """Make only the pack's seating pages, to reprint when the seating has changed."""
    with speaking(options.lang):
        header, paper = _page_header(parties, options), PAPERS[options.paper]
        document = Document(
            header.occasion, paper, fonts=options.fonts, inks=options.inks, stand_in=True
        )
        for sheet in sheets([*by_table(header, parties), *by_name(header, parties)], paper):
            document.new_page().stamp(sheet)
        return document.finish()


def _table_kit(party: Party, address: str) -> TableKit:
    """Describe a party's kit, with a spare place for a latecomer if the game has room."""
    return TableKit(
        party.game,
        (*party.players, "") if party.has_room else party.players,
        keeper=party.keeper if party.game.keeper_title else "",
        label=party.label,
        code=party.code,
        url=card_url(address, party.code),
        house=party.house,
        rules_version=party.rules_version,
    )


def _leading(
    parties: Sequence[Party], kits: Sequence[TableKit], options: PrintOptions
) -> list[PieceGroup]:
    header = _page_header(parties, options)
    seating = [
        PieceGroup("cover", _("Seating by table"), by_table(header, parties)),
        PieceGroup("cover", _("Seating by name"), by_name(header, parties)),
    ]
    plan = Plan(kits, replace(options, only=()), seating)
    checklist = Checklist(
        header,
        people=_headcount(parties),
        tables=len(parties),
        paper_sheets=plan.sheet_count - plan.card_count + 1,  # and its own
        card_sheets=plan.card_count,
        spare_places=any(party.has_room for party in parties),
    )
    return [PieceGroup("cover", _("The leader’s checklist"), [checklist]), *seating]


def _page_header(parties: Sequence[Party], options: PrintOptions) -> PageHeader:
    game = parties[0].game
    return PageHeader(
        _table_kit(parties[0], "").box(options).theme,
        options.title or game.title,
        dotted(
            game.title if options.title else "",
            ngettext("{count} person", "{count} people", _headcount(parties)),
            ngettext("{count} table", "{count} tables", len(parties)),
        ),
    )


def _headcount(parties: Sequence[Party]) -> int:
    return sum(len(party.members) for party in parties)
