"""Which regions a phone's page and the stage have. Each family of games adds its own."""

from collections.abc import Callable, Iterable
from functools import cache
from importlib import import_module

from jinja2 import Environment
from markupsafe import Markup

from companion.web.regions import Region, each_viewer, keeper_or_not
from companion.web.scene import Scene


def _people(scene: Scene) -> object:
    table = scene.table
    return table.grants, table.facts, table.log.seq == 0


_HEAD = (
    Region("room", stamp=lambda scene: (scene.room, scene.table.facts.successor)),
    Region("clock", stamp=lambda scene: scene.table.log.clock),
    Region("status"),
)
STAGE = (*_HEAD, Region("show"))


@cache
def phone(family: str) -> tuple[Region, ...]:
    """A family's module has `REGIONS`: those of its board.html, then `actions`, `card`, `more`."""
    return (
        *_HEAD,
        *import_module(f"companion.web.games.{family}").REGIONS,
        Region("undo", keeper_or_not, lambda scene: scene.table.log.last),
        Region("log", stamp=lambda scene: scene.table.log.last),
        Region("welcome", each_viewer, _people),
        Region("you", each_viewer, _people),
        Region("seats", each_viewer, _people),
        Region("forms", stamp=lambda scene: None),
    )


def slots(regions: Iterable[Region], templates: Environment, scene: Scene) -> Callable[[str], str]:
    """For a page's template: `region(name)` is that region, in the element that holds it."""
    by_name = {region.name: region for region in regions}
    slot = Markup('<div id="{0}-region" data-region="{0}">{1}</div>')
    return lambda name: slot.format(name, Markup(by_name[name].html(templates, scene)))
