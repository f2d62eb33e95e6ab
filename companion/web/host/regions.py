"""The live parts of the host's pages. Each is a template and the parts of an outlook it shows."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial

import msgspec
from flask import current_app, render_template, request
from jinja2 import Environment
from markupsafe import Markup

from companion.hub import ROOM, Feed, event
from companion.problem import Problem
from companion.web.context import services
from companion.web.host.glance import Glance
from companion.web.host.outlook import MOST_REPLAYED, Outlook
from wprint.i18n import language, speaking

Regions = Mapping[str, Sequence[str]]


def live_page(template: str, regions: Regions, workshop_id: str = "", **more: object) -> str:
    outlook = Outlook(services(), request.host_url, workshop_id)
    html = {
        name: _rendered(current_app.jinja_env, name, _shown(outlook, parts))
        for name, parts in regions.items()
    }
    return render_template(template, regions=html, **more)


class HostFeed(Feed):
    """Sends the regions whose parts differ from what this page was last sent."""

    topic, is_phone, is_slow = ROOM, False, True

    def __init__(self, regions: Regions, workshop_id: str = "") -> None:
        self._regions, self._templates, self._lang = regions, current_app.jinja_env, language()
        self._outlook = partial(Outlook, services(), request.host_url, workshop_id, set())
        self._sent: dict[str, dict[str, object]] | None = None

    def news(self) -> bytes:
        with speaking(self._lang):
            outlook = self._outlook()
            try:
                shown = {name: _shown(outlook, parts) for name, parts in self._regions.items()}
            except Problem:  # the database is busy; the next ping tries again
                return b""
            if shown == self._sent:
                return b""
            changed = {
                name: str(_rendered(self._templates, name, parts))
                for name, parts in shown.items()
                if self._sent is None or parts != self._sent[name]
            }
        self._sent = shown
        return event("regions", msgspec.json.encode({"regions": changed}))


def _shown(outlook: Outlook, parts: Sequence[str]) -> dict[str, object]:
    return {part: getattr(outlook, part) for part in parts}


def _rendered(templates: Environment, name: str, parts: Mapping[str, object]) -> Markup:
    template = templates.get_template(f"host/regions/{name}.html")
    return Markup(template.render(parts, card=partial(_card, templates, language())))


@lru_cache(maxsize=2 * MOST_REPLAYED)
def _card(templates: Environment, lang: str, glance: Glance, projected: bool) -> Markup:
    """One move changes one card, so the others are kept."""
    return Markup(
        templates.get_template("host/card.html").render(table=glance, projected=projected)
    )
