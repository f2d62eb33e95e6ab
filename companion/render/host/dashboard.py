"""What the host's pages can show at one moment. Each part is worked out only if it is asked for."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from companion.model import limits, tokens, wallclock
from companion.model.errors import Problem
from companion.model.table import Table
from companion.render.host.address import Address
from companion.render.host.plan_summary import PlanSummary
from companion.render.host.table_summary import TableSummary
from companion.render.regions import Page
from companion.services.container import Services
from companion.services.room import RoomState
from companion.services.workshops.lookup import Workshop, summaries, workshops
from companion.services.workshops.parties import party_of
from companion.services.workshops.record import read_records
from companion.services.workshops.rounds import Standing, standings
from companion.store import guest_passes, rows
from companion.store.rows import TableRow
from wprint.catalogue import Listing
from wprint.games.clock import Millis
from wprint.kit.options import MOST_TABLES
from wprint.workshop.party import Party, card_url

TODAY: Millis = wallclock.DAY // 2
OLD_WORKSHOP_LIFE: Millis = 7 * wallclock.DAY  # after its last move, for one that has no record
BESIDE_A_WORKSHOP = 40  # more tables than this, outside any workshop, are a flood
MOST_REPLAYED = MOST_TABLES + BESIDE_A_WORKSHOP
PROJECTED_BESIDE_A_WORKSHOP = 12


@dataclass(frozen=True)
class TableGroup:
    """A workshop's tables, or those of none."""

    workshop: Workshop | None
    tables: tuple[TableSummary, ...]
    damaged: tuple[str, ...]

    @cached_property
    def is_busy(self) -> bool:
        idle = (one.idle_minutes for one in self.tables if one.idle_minutes is not None)
        return any(one.phones for one in self.tables) or min(idle, default=60) < 60


@dataclass(frozen=True)
class StorageSummary:
    used_mb: int
    most_mb: int | None
    is_nearly_full: bool
    keep_days: int | None
    short_codes: int  # on a public companion, the tables whose code could be guessed


@dataclass
class HostDashboard(Page):
    services: Services
    came_by: str
    workshop_id: str = ""  # on a workshop's own page
    damaged: set[str] = field(default_factory=set)  # a stream tries to open each only once
    cache: dict[Hashable, Any] = field(default_factory=dict)

    folders = ("host/regions",)

    @cached_property
    def address(self) -> Address:
        return Address.of(self.services.site, self.came_by)

    @property
    def is_public(self) -> bool:
        return self.services.site.is_public

    @cached_property
    def passes(self) -> list[guest_passes.GuestPass]:
        return guest_passes.in_force(self.services.database) if self.is_public else []

    @cached_property
    def storage(self) -> StorageSummary | None:
        """None if everything is kept for good."""
        storage, days = self.services.storage, self.services.retention.days
        if not (storage.ceiling or days):
            return None
        codes = self.summaries if self.is_public else ()
        return StorageSummary(
            used_mb=round(storage.used / limits.MB),
            most_mb=storage.ceiling and storage.ceiling // limits.MB,
            is_nearly_full=storage.is_nearly_full,
            keep_days=days,
            short_codes=sum(len(code) < tokens.LONG_CODE_LENGTH for code in codes),
        )

    @cached_property
    def photos_mb(self) -> dict[str, int]:
        """By table, rounded up."""
        sizes = rows.picture_bytes(self.services.database)
        return {code: math.ceil(size / limits.MB) for code, size in sizes.items()}

    @cached_property
    def arrived(self) -> bool:
        """Whether any phone has got through."""
        phones = (self.services.hub.phones(code) for code in self.summaries)
        return bool(self.services.site.visitors) or any(phones)

    @cached_property
    def room(self) -> RoomState:
        return self.services.room.state

    @cached_property
    def projected(self) -> str | None:
        """The game that is now at the table that the host chose."""
        found, code = None, self.room.projected
        while code and (row := self.summaries.get(code)):
            found, code = code, row.info.successor if row.info else None
        return found

    @cached_property
    def games(self) -> list[Listing]:
        return self.services.library.added()

    @property
    def all_games(self) -> list[Listing]:
        return self.services.library.games()

    @cached_property
    def summaries(self) -> dict[str, TableRow]:
        return {summary.code: summary for summary in summaries(self.services.tables)}

    @cached_property
    def workshops(self) -> list[Workshop]:
        return workshops(self.summaries.values(), read_records(self.services.database))

    @cached_property
    def workshop(self) -> Workshop | None:
        return next((one for one in self.workshops if one.id == self.workshop_id), None)

    @cached_property
    def parties(self) -> list[Party]:
        return [*map(party_of, self.opened(self.workshop.current))] if self.workshop else []

    @property
    def phones(self) -> list[bytes]:
        """Parties are equal whatever their phones, so a region that shows those names them too."""
        return [member.phone for party in self.parties for member in party.members]

    @cached_property
    def plan(self) -> PlanSummary | None:
        """On the host's page, that of the workshop that is running one, or else the newest's."""
        if self.workshop_id:
            return PlanSummary.of(self.workshop, self.room) if self.workshop else None
        planned = [one for one in self.workshops if one.record.plan and not one.record.put_away]
        planned.sort(key=lambda one: one.id != self.room.plan_of)
        return PlanSummary.of(planned[0], self.room) if planned else None

    @cached_property
    def standings(self) -> list[Standing]:
        """Of this page's workshop; on the projector, of the one that is between two rounds."""
        workshop = self.workshop if self.workshop_id else self.changing_tables
        codes = workshop.codes if workshop else ()
        infos = (self.summaries[code].info for code in codes if self.summaries[code].moves)
        if not (workshop and any(info and info.game == "rule" for info in infos)):
            return []
        return standings(workshop, self.opened(codes))

    @cached_property
    def changing_tables(self) -> Workshop | None:
        """A workshop on the projector whose new round has no move yet."""
        waiting = (g for g in self._on_screen if not any(table.begun for table in g.tables))
        return next((g.workshop for g in waiting if g.workshop and g.workshop.info.round > 1), None)

    @cached_property
    def groups(self) -> list[TableGroup]:
        """The tables in use. Only these are replayed, however many are stored."""
        shown = self._in_use
        groups = [
            self._group(one, filter(shown.__contains__, one.current)) for one in self.workshops
        ]
        others = (code for code in reversed(self.summaries) if code in shown)
        groups.append(self._group(None, (code for code in others if not self._workshop_of(code))))
        return [group for group in groups if group.tables or group.damaged]

    @cached_property
    def on_screen(self) -> list[TableSummary]:
        groups = self._on_screen
        if groups and not groups[0].workshop and len(groups[0].tables) > BESIDE_A_WORKSHOP:
            groups = [*self.groups[:-1][:1], *groups]  # it must not hide the newest workshop
        others = PROJECTED_BESIDE_A_WORKSHOP if len(groups) > 1 else None
        return [table for one in groups for table in one.tables[: None if one.workshop else others]]

    @cached_property
    def _on_screen(self) -> list[TableGroup]:
        """For the projector: the busy groups, or else the newest."""
        return [group for group in self.groups if group.is_busy] or self.groups[:1]

    @cached_property
    def calls(self) -> list[TableSummary]:
        """The tables that call for help, longest wait first."""
        tables = (table for group in self.groups for table in group.tables)
        calling = (table for table in tables if table.help_minutes is not None)
        return sorted(calling, key=lambda table: -(table.help_minutes or 0))

    @cached_property
    def unlisted(self) -> int:
        return len(self.summaries) - sum(len(g.tables) + len(g.damaged) for g in self.groups)

    @cached_property
    def stale_cards(self) -> list[str]:
        """The tables in use whose printed QR code leads to another address."""
        return [
            code
            for code, summary in self.summaries.items()
            if code in self._in_use
            and summary.info
            and summary.info.printed_url
            and not summary.info.printed_url.startswith(card_url(self.address.url, ""))
        ]

    def opened(self, codes: Iterable[str]) -> list[Table]:
        """Those of these tables that are not damaged."""
        tables = []
        for code in codes:
            try:
                tables += [] if code in self.damaged else [self.services.tables.get(code)]
            except Problem as problem:
                if problem.code == "table_damaged":
                    self.damaged.add(code)
        return tables

    @cached_property
    def _in_use(self) -> set[str]:
        """Those touched today or in a workshop that is not put away; a fair choice, if too many."""
        now = wallclock.now()
        touched = {code: self._touched(summary, now) for code, summary in self.summaries.items()}
        lapses = {code: at + TODAY for code, at in touched.items()}
        for workshop in self.workshops:
            begun = any(self.summaries[code].moves for code in workshop.codes)
            latest = max(touched[code] for code in workshop.codes) if begun else now
            ends = {None: latest + OLD_WORKSHOP_LIFE, False: now + 1, True: 0}
            lapses |= dict.fromkeys(workshop.codes, 0)
            lapses |= dict.fromkeys(workshop.current, ends[workshop.record.put_away])
        wanted = [
            code
            for code, summary in self.summaries.items()
            if lapses[code] > now
            and not (summary.info and summary.info.successor in self.summaries)
        ]
        hub = self.services.hub
        wanted.sort(key=lambda code: (code in hub, touched[code]))
        wanted.reverse()
        kept = set([code for code in wanted if self._workshop_of(code)][:MOST_TABLES])
        others = self._by_turns([code for code in wanted if code not in kept])
        return kept.union(others[: MOST_REPLAYED - len(kept)])

    def _by_turns(self, codes: list[str]) -> list[str]:
        """The first table of each address that started some, then the second of each, and so on."""
        counts, turns = Counter[str | None](), {}
        for code in codes:
            address = self.services.started_from.get(code)
            turns[code] = counts[address] = counts[address] + 1
        return sorted(codes, key=turns.__getitem__)

    def _touched(self, summary: TableRow, now: Millis) -> Millis:
        at = summary.touched_at
        return now if at is None or summary.code in self.services.hub else at

    def _workshop_of(self, code: str) -> str | None:
        info = self.summaries[code].info
        return info.workshop if info else None

    def _group(self, workshop: Workshop | None, codes: Iterable[str]) -> TableGroup:
        codes, hub = list(codes), self.services.hub
        tables = tuple(
            TableSummary.of(table, hub.phones(table.code)) for table in self.opened(codes)
        )
        return TableGroup(workshop, tables, tuple(code for code in codes if code in self.damaged))
