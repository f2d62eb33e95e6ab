"""The regions of the Rule Game's page."""

from companion.web.regions import Region, keeper_or_not
from companion.web.scene import Scene
from wprint.games.rule.state import State
from wprint.games.viewer import KEEPER, SPECTATOR, Viewer


def _who_can_act(scene: Scene) -> Viewer:
    state: State = scene.state
    if scene.viewer.keeper:
        return KEEPER
    if state.phase == "betting":
        return Viewer(seats=scene.viewer.seats.intersection(state.turn.standing))
    return scene.viewer if state.phase in ("proposing", "jackpot") else SPECTATOR


def _rare_moves(scene: Scene) -> object:
    return scene.state.phase, scene.state.turn.standing


REGIONS = (
    Region("turn", stamp=lambda scene: scene.state),
    Region("series", keeper_or_not, lambda scene: scene.state.series),
    Region("stacks", stamp=lambda scene: scene.state),
    Region("actions", _who_can_act),
    Region("card", stamp=lambda scene: scene.state.phase),
    Region("more", keeper_or_not, _rare_moves),
)
