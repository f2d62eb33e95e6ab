"""What the host's pages can show at one moment. Each part is worked out only if it is asked for."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from companion import wallclock
from companion.problem import Problem
from companion.room import RoomState
from companion.services import Services
from companion.store.rows import Summary
from companion.table import Table
from companion.web.host.address import Address
from companion.web.host.glance import Glance
from companion.workshop.reseating import party_of
from companion.workshop.stored import Workshop, summaries, workshops
from wprint.catalogue import Listing
from wprint.games.clock import Millis
from wprint.workshop.party import Party, card_url

TODAY: Millis = wallclock.DAY // 2
WORKSHOP_LIFE: Millis = 7 * wallclock.DAY  # after its last move; until its first, it stays
MOST_REPLAYED = 240  # a full workshop, and some tables beside it


@dataclass(frozen=True)
class Group:
    """A workshop's tables, or those of none."""

    workshop: Workshop | None
    glances: tuple[Glance, ...]
    damaged: tuple[str, ...]

    @property
    def is_busy(self) -> bool:
        idle = (one.idle_minutes for one in self.glances if one.idle_minutes is not None)
        return any(one.phones for one in self.glances) or min(idle, default=60) < 60


@dataclass
class Outlook:
    services: Services
    came_by: str
    workshop_id: str = ""  # on a workshop's own page
    damaged: set[str] = field(default_factory=set)  # a stream tries to open each only once

    @cached_property
    def address(self) -> Address:
        return Address.of(self.services.site, self.came_by)

    @property
    def arrived(self) -> bool:
        """Whether any phone has got through."""
        phones = (self.services.hub.phones(code) for code in self.summaries)
        return bool(self.services.site.visitors) or any(phones)

    @property
    def room(self) -> RoomState:
        return self.services.room.state

    @property
    def projected(self) -> str | None:
        return self.room.projected if self.room.projected in self.summaries else None

    @property
    def games(self) -> list[Listing]:
        return self.services.shelf.added()

    @cached_property
    def summaries(self) -> dict[str, Summary]:
        return {summary.code: summary for summary in summaries(self.services.tables)}

    @cached_property
    def workshops(self) -> list[Workshop]:
        return workshops(self.summaries.values())

    @property
    def workshop(self) -> Workshop | None:
        return next((one for one in self.workshops if one.id == self.workshop_id), None)

    @property
    def parties(self) -> list[Party]:
        return [*map(party_of, self.opened(self.workshop.current))] if self.workshop else []

    @cached_property
    def groups(self) -> list[Group]:
        """The tables in use. Only these are replayed, however many are stored."""
        shown = self._in_use
        groups = [
            self._group(one, filter(shown.__contains__, one.current)) for one in self.workshops
        ]
        others = (code for code in reversed(self.summaries) if code in shown)
        groups.append(self._group(None, (code for code in others if not self._workshop_of(code))))
        return [group for group in groups if group.glances or group.damaged]

    @property
    def on_screen(self) -> list[Glance]:
        """The groups at play, or else the newest."""
        groups = [group for group in self.groups if group.is_busy] or self.groups[:1]
        return [glance for group in groups for glance in group.glances]

    @property
    def calls(self) -> list[Glance]:
        """The longest wait first."""
        glances = (glance for group in self.groups for glance in group.glances)
        calling = (glance for glance in glances if glance.help_minutes is not None)
        return sorted(calling, key=lambda glance: -(glance.help_minutes or 0))

    @property
    def unlisted(self) -> int:
        return len(self.summaries) - sum(len(g.glances) + len(g.damaged) for g in self.groups)

    @property
    def stale_cards(self) -> list[str]:
        """The tables in use whose printed QR code leads to another address."""
        return [
            code
            for code, summary in self.summaries.items()
            if code in self._in_use
            and summary.facts
            and summary.facts.printed_url not in (None, card_url(self.address.url, code))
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
        """Touched today, or part of a recent workshop. The latest, if they are too many."""
        now = wallclock.now()
        touched = {code: self._touched(summary, now) for code, summary in self.summaries.items()}
        lapses = {code: at + TODAY for code, at in touched.items()}
        for workshop in self.workshops:
            begun = any(self.summaries[code].moves for code in workshop.codes)
            latest = max(touched[code] for code in workshop.codes) if begun else now
            lapses |= dict.fromkeys(workshop.codes, latest + WORKSHOP_LIFE)
        wanted = [
            code
            for code, summary in self.summaries.items()
            if lapses[code] > now
            and not (summary.facts and summary.facts.successor in self.summaries)
        ]
        hub = self.services.hub
        wanted.sort(key=lambda code: (code in hub, lapses[code]))
        return set(wanted[-MOST_REPLAYED:])

    def _touched(self, summary: Summary, now: Millis) -> Millis:
        if summary.facts is None or summary.code in self.services.hub:
            return now
        return max(summary.last_move_at or summary.facts.created_at, summary.facts.help_since or 0)

    def _workshop_of(self, code: str) -> str | None:
        facts = self.summaries[code].facts
        return facts.workshop if facts else None

    def _group(self, workshop: Workshop | None, codes: Iterable[str]) -> Group:
        codes, hub = list(codes), self.services.hub
        glances = tuple(Glance.of(table, hub.phones(table.code)) for table in self.opened(codes))
        return Group(workshop, glances, tuple(code for code in codes if code in self.damaged))
