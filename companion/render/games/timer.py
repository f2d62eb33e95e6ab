"""The regions of the bare timer's page."""

from companion.render.regions import Region, keeper_or_not

REGIONS = (
    Region("actions", keeper_or_not),
    Region("card", template="nothing"),
    Region("more", template="nothing"),
)
