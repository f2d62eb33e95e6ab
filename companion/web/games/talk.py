"""The regions of the page of a game from a file."""

from companion.web.regions import Region, each_viewer, keeper_or_not
from companion.web.scene import Scene
from wprint.games.viewer import KEEPER, SPECTATOR, Viewer


def _playing_or_not(scene: Scene) -> Viewer:
    """Those who play have the pot beside their own chips."""
    return KEEPER if scene.viewer.takes_part else SPECTATOR


REGIONS = (
    Region("play", _playing_or_not, lambda scene: scene.state),
    Region("actions", each_viewer),
    Region("card", stamp=lambda scene: None),
    Region("more", keeper_or_not, lambda scene: scene.state.over),
)
