"""The regions of the page of *weid-. Each Glyph is one, since a move rarely touches two."""

from functools import partial

from companion.web.regions import Region, keeper_or_not
from companion.web.scene import Scene
from wprint.games.viewer import SPECTATOR, Viewer
from wprint.games.weid.script import SCRIPT
from wprint.games.weid.state import State

MOST_GLYPHS = sum(step.action in ("place", "build") for step in SCRIPT)


def _who_can_act(scene: Scene) -> Viewer:
    viewer, seat = scene.viewer, scene.state.step.seat
    return Viewer(viewer.keeper, viewer.seats & {seat})


def _who_corrupts(scene: Scene) -> Viewer:
    return _who_can_act(scene) if scene.state.step.action == "corrupt" else SPECTATOR


def _corruption(scene: Scene) -> object:
    state: State = scene.state
    return state.step.phase in ("decline", "epilogue") and state


def _whose_secret(number: int, scene: Scene) -> Viewer:
    state: State = scene.state
    corners = state.glyphs[number].corners if number < len(state.glyphs) else ()
    writers = {corner.author for corner in corners if corner.state == "hidden"}
    return Viewer(seats=scene.viewer.seats & writers)


def _glyph(number: int, scene: Scene) -> object:
    state: State = scene.state
    if number >= len(state.glyphs):
        return None
    return state.glyphs[number], state.corruptions, scene.table.pictures


def _vignettes(scene: Scene) -> object:
    return scene.state.glyphs, scene.table.pictures


REGIONS = (
    Region("hands", stamp=lambda scene: scene.state),
    Region("corruption", _who_corrupts, _corruption),
    *(
        Region(f"glyph-{n}", partial(_whose_secret, n), partial(_glyph, n), "glyph", {"number": n})
        for n in range(MOST_GLYPHS)
    ),
    Region("chronicle", stamp=_vignettes),
    Region("actions", _who_can_act, lambda scene: scene.state),
    Region("card", stamp=lambda scene: scene.state.step),
    Region("more", keeper_or_not, lambda scene: scene.state.step.phase),
)
