"""The parts of a page that a stream keeps fresh."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace

import msgspec
from jinja2 import Environment
from markupsafe import Markup

from companion.web.scene import Scene
from wprint.games.viewer import KEEPER, SPECTATOR, Viewer
from wprint.i18n import language


def _everyone(scene: Scene) -> Viewer:
    return SPECTATOR


def _keeper_or_not(scene: Scene) -> Viewer:
    return KEEPER if scene.viewer.keeper else SPECTATOR


def _each_viewer(scene: Scene) -> Viewer:
    return scene.viewer


def _each_if_secret(scene: Scene) -> Viewer:
    return scene.viewer if scene.table.log.game.has_secrets else _keeper_or_not(scene)


def _revision(scene: Scene) -> Hashable:
    return scene.table.revision


def _people(scene: Scene) -> Hashable:
    table = scene.table
    return table.facts.players, table.taken, table.locked, table.facts.help_since


@dataclass(frozen=True)
class Region:
    """Rendered from the family's own template of this name, or else the shared one."""

    name: str
    # It is rendered as this viewer, once for all who share them; so it cannot show them more.
    audience: Callable[[Scene], Viewer] = _everyone
    stamp: Callable[[Scene], Hashable] = _revision  # it need not be rendered while this is equal

    def key(self, scene: Scene) -> Hashable:
        return self.audience(scene), self.stamp(scene)

    def html(self, templates: Environment, scene: Scene) -> str:
        names = [f"games/{scene.family}/{self.name}.html", f"table/{self.name}.html"]
        page = replace(scene, viewer=self.audience(scene))
        return templates.select_template(names).render(page=page)

    def encoded(self, templates: Environment, scene: Scene) -> bytes:
        """As a JSON string."""
        key = (self.name, self.key(scene), language())
        return scene.table.once(key, lambda: msgspec.json.encode(self.html(templates, scene)))


def rendered(regions: Iterable[Region], templates: Environment, scene: Scene) -> dict[str, Markup]:
    return {region.name: Markup(region.html(templates, scene)) for region in regions}


_ROOM = Region("room", stamp=lambda scene: (scene.room, scene.table.facts.successor))
_CLOCK = Region("clock", stamp=lambda scene: scene.table.log.clock)
_STATUS = Region("status")

BOARD = Region("board", _each_if_secret)

PHONE = (
    _ROOM,
    _CLOCK,
    _STATUS,
    BOARD,
    Region("dock", _each_viewer),
    Region("log"),
    Region("more", _keeper_or_not),
    Region("seats", _each_viewer, _people),
    Region("forms", stamp=lambda scene: scene.names),
)
STAGE = (_ROOM, _CLOCK, _STATUS, Region("show"))
