"""A region is a part of a page that a stream keeps fresh."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache

import msgspec
from jinja2 import Environment, Template

from companion.web.scene import Scene
from wprint.games.viewer import KEEPER, SPECTATOR, Viewer
from wprint.i18n import language


def everyone(scene: Scene) -> Viewer:
    return SPECTATOR


def keeper_or_not(scene: Scene) -> Viewer:
    return KEEPER if scene.viewer.keeper else SPECTATOR


def each_viewer(scene: Scene) -> Viewer:
    return scene.viewer


def revision(scene: Scene) -> object:
    return scene.table.revision


@dataclass(frozen=True)
class Region:
    name: str
    # It is rendered as this viewer, once for all who share them; so it cannot show them more.
    audience: Callable[[Scene], Viewer] = everyone
    # All that it shows of the table, besides the names. While this is equal, it is not rendered.
    stamp: Callable[[Scene], object] = revision
    template: str = ""  # by default its name: the family's own template, or else the shared one
    values: Mapping[str, object] = field(default_factory=dict)

    def html(self, templates: Environment, scene: Scene) -> str:
        name = self.template or self.name
        template = _template(templates, scene.family, name)
        return template.render(self.values, page=scene.seen_by(self.audience(scene))).strip()

    def encoded(self, templates: Environment, scene: Scene) -> msgspec.Raw:
        """As a JSON string, made once a revision."""
        key = (self.name, self.audience(scene), scene.room, language())
        return scene.table.once(key, lambda: _raw(self.html(templates, scene)))


@cache
def _template(templates: Environment, family: str, name: str) -> Template:
    return templates.select_template([f"games/{family}/{name}.html", f"table/{name}.html"])


def _raw(html: str) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(html))
