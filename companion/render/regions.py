"""Regions: the parts of a page that a stream keeps fresh. Tables' and the host's pages use them."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any, Protocol, Self

import msgspec
from jinja2 import Environment, Template
from markupsafe import Markup

from companion.services.hub import Feed, event
from wprint.games.viewer import KEEPER, SPECTATOR, Viewer
from wprint.i18n import language, speaking


class Page(Protocol):
    """What a region's template is given, as `page`."""

    @property
    def folders(self) -> tuple[str, ...]:
        """Where its regions' templates are looked for, in order."""

    @property
    def header(self) -> Mapping[str, object]:
        """What each event says besides the regions."""

    @property
    def basis(self) -> object:
        """What every region depends on."""

    def seen_by(self, viewer: Viewer) -> Self: ...

    def cached(self, key: Hashable, make: Callable[[], Any]) -> Any:
        """Share a value with the other streams that show the same moment."""


def everyone(page: Any) -> Viewer:
    return SPECTATOR


def keeper_or_not(page: Any) -> Viewer:
    return KEEPER if page.viewer.keeper else SPECTATOR


def each_viewer(page: Any) -> Viewer:
    viewer: Viewer = page.viewer
    return viewer


@dataclass(frozen=True)
class Region:
    name: str
    # It is rendered as this viewer, once for all who share them; so it cannot show them more.
    audience: Callable[[Any], Viewer] = everyone
    # All that it shows besides the page's basis. While this is equal, it is not rendered again.
    depends_on: Callable[[Any], object] = lambda page: page.table.revision
    template: str = ""  # by default its name
    values: Mapping[str, object] = field(default_factory=dict)

    def html(self, templates: Environment, page: Page) -> str:
        template = _template(templates, page.folders, self.template or self.name)
        return template.render(self.values, page=page.seen_by(self.audience(page))).strip()


def slots(regions: Sequence[Region], templates: Environment, page: Page) -> Callable[[str], str]:
    """For a page's template: `region(name)` is that region, in the element that holds it."""
    by_name = {region.name: region for region in regions}
    slot = Markup('<div id="{0}-region" data-region="{0}">{1}</div>')
    return lambda name: slot.format(name, Markup(by_name[name].html(templates, page)))


class RegionFeed(Feed):
    """Sends the regions that differ from what its page was last sent."""

    def __init__(
        self,
        topic: str,
        page: Callable[[], Page],
        templates: Environment,
        regions: Sequence[Region],
    ) -> None:
        self.topic, self._page, self._templates, self._regions = topic, page, templates, regions
        self._lang = language()
        self._header: object = None
        self._basis: object = None
        self._dependencies: Sequence[object] = ()
        self._sent: dict[str, msgspec.Raw] = {}

    def start_from(self, page: Page) -> None:
        """Skip what the browser has already, because it was given this very page."""
        self._stale(page)

    def pending_events(self) -> bytes:
        changed = {}
        with speaking(self._lang):
            page = self._page()
            for region in self._stale(page):
                key = (region.name, region.audience(page), self._lang)
                html = page.cached(key, partial(self._encoded, region, page))
                if html != self._sent.get(region.name):
                    self._sent[region.name] = changed[region.name] = html
        header, self._header = self._header, page.header
        if not changed and header == self._header:
            return b""
        return event("regions", msgspec.json.encode({**page.header, "regions": changed}))

    def _encoded(self, region: Region, page: Page) -> msgspec.Raw:
        return msgspec.Raw(msgspec.json.encode(region.html(self._templates, page)))

    def _stale(self, page: Page) -> Sequence[Region]:
        regions, old = self._regions, self._dependencies
        self._dependencies = page.cached(
            id(regions), lambda: [region.depends_on(page) for region in regions]
        )
        if page.basis != self._basis or not old:
            self._basis = page.basis
            return regions
        compared = zip(regions, old, self._dependencies, strict=True)
        return [region for region, was, now in compared if was is not now and was != now]


@cache
def _template(templates: Environment, folders: tuple[str, ...], name: str) -> Template:
    return templates.select_template([f"{folder}/{name}.html" for folder in folders])
