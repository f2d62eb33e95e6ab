"""The regions of the page of a game from a file."""

from companion.web.regions import Region, each_viewer, keeper_or_not

REGIONS = (
    Region("play", stamp=lambda scene: scene.state),
    Region("actions", each_viewer),
    Region("card", stamp=lambda scene: None),
    Region("more", keeper_or_not, lambda scene: scene.state.over),
)
