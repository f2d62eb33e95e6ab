"""Draws a plan as a PDF."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from wprint.i18n import _, ngettext, printing_in
from wprint.kit.opening import cover, kit_title, sides
from wprint.kit.options import KitOptions, PrintOptions
from wprint.kit.plan import Plan, PlannedSheet, page_span
from wprint.kit.tables import TableKit, tables_for
from wprint.paper.document import Document
from wprint.paper.duplex import on_the_back
from wprint.paper.geometry import PAPER_NAMES, PAPERS, Box
from wprint.pieces.calibration import CalibrationBack, CalibrationFront
from wprint.pieces.contents import PieceGroup, dotted

Progress = Callable[[int, int], None]  # given the pages done, and how many there are


@dataclass(frozen=True)
class Kit:
    pdf: bytes = field(repr=False)
    pages: int
    paper_sheets: int
    card_sheets: int
    summary: str  # in the language of whoever asked, which need not be the paper's


def make_kit(
    options: KitOptions | None = None, *, stand_in: bool = False, progress: Progress | None = None
) -> Kit:
    """Make the kit that `wprint kit` writes for the same options."""
    options = options or KitOptions()
    return make_tables(tables_for(options), options, stand_in=stand_in, progress=progress)


def make_tables(
    tables: Sequence[TableKit],
    options: PrintOptions,
    *,
    leading: Sequence[PieceGroup] = (),
    stand_in: bool = False,
    progress: Progress | None = None,
) -> Kit:
    """Make a kit for the given tables. `leading` groups go first, on paper, each bookmarked."""
    with printing_in(options.lang):
        plan = Plan(tables, options, leading)
        document = Document(
            kit_title(plan),
            plan.paper,
            fonts=options.fonts,
            inks=options.inks,
            stand_in=stand_in,
            duplex=plan.duplex,
        )
        _draw_pages(plan, document, progress)
        pdf = document.finish()
    paper = plan.sheet_count - plan.card_count
    return Kit(pdf, document.page_count, paper, plan.card_count, _summary(plan))


def make_calibration(options: PrintOptions) -> bytes:
    """Make the duplex test sheet, with its back moved by the options' offset."""
    with printing_in(options.lang):
        paper = PAPERS[options.paper]
        document = Document(_("Two-sided test"), paper, duplex="long")
        CalibrationFront(paper).draw(document.new_page())
        with on_the_back(pen := document.new_page(), paper, "long", options.back_offset):
            CalibrationBack(paper).draw(pen)
        return document.finish()


def _draw_pages(plan: Plan, document: Document, progress: Progress | None) -> None:
    stack, pages = plan.stack(), plan.pages()
    bookmarks = _Bookmarks(plan, document)
    for number, (index, is_back) in enumerate(pages, 1):
        pen, planned = document.new_page(), stack[index]
        bookmarks.mark(planned, is_back)
        if is_back:
            if planned and planned.sheet.back:
                with on_the_back(pen, plan.paper, plan.duplex, plan.options.back_offset):
                    pen.stamp(planned.sheet.back)
        elif planned:
            pen.stamp(planned.sheet)
            stock = _("card") if planned.section.on_card else _("paper")
            page = _("page {number}", number=number)
            planned.sheet.draw_margins(pen, dotted(planned.section.label, stock, page))
        else:
            opening = cover(plan)
            at = Box.around(*Box(0, 0, *plan.paper).centre, *opening.size)
            pen.stamp(opening, at.x, at.y)
        if progress:
            progress(number, len(pages))


class _Bookmarks:
    """Adds bookmarks on three levels: the stock (paper or card), the table, the piece group."""

    def __init__(self, plan: Plan, document: Document) -> None:
        self._plan = plan
        self._document = document
        self._heading = ""
        self._previous: PlannedSheet | None = None
        self._marked: set[int] = set()

    def mark(self, planned: PlannedSheet | None, is_back: bool) -> None:
        if is_back:
            if self._plan.duplex == "manual":
                self._head(_("Backs"))
        elif planned is None and self._previous and self._previous.section.label:
            self._document.bookmark(_("Before you start"), 2)
        elif planned is None:
            self._head(_("Before you start"))
        else:
            self._mark_front(planned)

    def _mark_front(self, planned: PlannedSheet) -> None:
        section, level = planned.section, 0
        if section.label:
            level = 2
            if section.on_card:
                self._head(_("On card: pages {pages}", pages=page_span(self._plan.card_pages)))
            else:
                self._head(_("On paper"))
            if not self._previous or self._previous.section is not section:
                self._document.bookmark(section.label, 1)
        for group in planned.groups:
            if id(group) not in self._marked:
                self._marked.add(id(group))
                self._document.bookmark(group.name, level)
        self._previous = planned

    def _head(self, heading: str) -> None:
        if heading != self._heading:
            self._heading = heading
            self._document.bookmark(heading)


def _summary(plan: Plan) -> str:
    paper, card = plan.sheet_count - plan.card_count, plan.card_count
    name = PAPER_NAMES[plan.options.paper]
    stocks = [ngettext("{count} sheet of paper", "{count} sheets of paper", paper)] if paper else []
    if card:
        stocks.append(
            ngettext(
                "{count} sheet of card (p. {pages})",
                "{count} sheets of card (p. {pages})",
                card,
                pages=page_span(plan.card_pages),
            )
        )
    needs = (
        stocks[0] if len(stocks) == 1 else _("{one} and {other}", one=stocks[0], other=stocks[1])
    )
    size = ngettext(
        "{count} page of {paper}, on {needs}.",
        "{count} pages of {paper}, on {needs}.",
        len(plan.pages()),
        paper=name,
        needs=needs,
    )
    return f"{size} {sides(plan)}"
