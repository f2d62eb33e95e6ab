"""The two streams of a table: views for programs, and regions of HTML for pages."""

from collections.abc import Sequence

import msgspec
from jinja2 import Environment

from companion.hub import Ended, Feed, event
from companion.services import Services
from companion.table import Table
from companion.views import view_json
from companion.web.access import Visit
from companion.web.regions import Region
from companion.web.scene import Scene
from wprint.i18n import language, speaking


class TableFeed(Feed):
    def __init__(self, services: Services, visit: Visit) -> None:
        self.topic, self._services = visit.table.code, services
        self._token_hash, self._by_bearer = visit.token_hash, visit.by_bearer

    def _table(self) -> Table:
        table = self._services.tables.peek(self.topic)
        if table is None or (self._by_bearer and self._token_hash not in table.grants):
            raise Ended
        return table


class ViewFeed(TableFeed):
    _revision: int | None = None

    def news(self) -> bytes:
        table = self._table()
        if table.revision == self._revision:
            return b""
        self._revision = table.revision
        return event("view", view_json(table, table.viewer(self._token_hash)))


class PageFeed(TableFeed):
    """Sends the regions that differ from what this page was last sent."""

    def __init__(
        self, services: Services, visit: Visit, templates: Environment, regions: tuple[Region, ...]
    ) -> None:
        super().__init__(services, visit)
        self._templates, self._regions, self._lang = templates, regions, language()
        self._seen: object = None
        self._basis: object = None
        self._stamps: Sequence[object] = ()
        self._sent: dict[str, msgspec.Raw] = {}

    def skip_what_the_page_came_with(self, scene: Scene) -> None:
        """For a page that was rendered from this very revision."""
        self._stale(scene)

    def news(self) -> bytes:
        table, room = self._table(), self._services.room.state
        if self._seen == (table.revision, room):
            return b""
        self._seen = table.revision, room
        scene, changed = Scene(table, table.viewer(self._token_hash), room), {}
        with speaking(self._lang):
            for region in self._stale(scene):
                html = region.encoded(self._templates, scene)
                if html != self._sent.get(region.name):
                    self._sent[region.name] = changed[region.name] = html
        update = {"seq": table.log.seq, "successor": table.facts.successor, "regions": changed}
        return event("regions", msgspec.json.encode(update))

    def _stale(self, scene: Scene) -> Sequence[Region]:
        """Those whose stamp has changed; or all, if this phone's roles or a name have."""
        regions, basis, old = self._regions, (scene.viewer, scene.names), self._stamps
        self._stamps = scene.table.once(
            ("stamps", id(regions), scene.room), lambda: [one.stamp(scene) for one in regions]
        )
        if basis != self._basis:
            self._basis = basis
            return regions
        compared = zip(regions, old, self._stamps, strict=True)
        return [region for region, was, now in compared if was is not now and was != now]
