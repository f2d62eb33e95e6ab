"""The regions of the Rule Game's page."""

from companion.render.page import PageContext
from companion.render.regions import Region, keeper_or_not
from wprint.games.rule.state import State
from wprint.games.viewer import KEEPER, SPECTATOR, Viewer


def _who_can_act(page: PageContext) -> Viewer:
    state: State = page.state
    if page.viewer.keeper:
        return KEEPER
    if state.phase == "betting":
        return Viewer(seats=page.viewer.seats.intersection(state.turn.standing))
    return page.viewer if state.phase in ("proposing", "jackpot") else SPECTATOR


def _rare_moves(page: PageContext) -> object:
    return page.state.phase, page.state.turn.standing


REGIONS = (
    Region("turn", depends_on=lambda page: page.state),
    Region("series", keeper_or_not, lambda page: page.state.series),
    Region("stacks", depends_on=lambda page: page.state),
    Region("actions", _who_can_act),
    Region("card", depends_on=lambda page: page.state.phase),
    Region("more", keeper_or_not, _rare_moves),
)
