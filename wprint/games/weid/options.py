"""The house options of *weid-."""

from typing import Annotated

from wprint.games.options import Options
from wprint.games.weid.quantities import MarkerCount
from wprint.i18n import N_, Nn_
from wprint.options import Switch


class WeidOptions(Options, frozen=True):
    markers: Annotated[
        MarkerCount,
        Switch(
            N_("40 markers"),
            help=N_("*weid-: play with 32 markers, or 40."),
            hint=N_("Enough for all four players to draw in their Period."),
            summary=Nn_("{count} marker", "{count} markers"),
        ),
    ] = 32
    words: Annotated[
        bool,
        Switch(
            N_("Paper only"),
            hint=N_("No typing: the phone keeps just the turns and markers."),
            summary=N_("words on paper only"),
            prominent=True,
        ),
    ] = True
    turn_over: Annotated[
        bool,
        Switch(
            N_("We turn sheets over"),
            hint=N_("A Glyph is mirrored on screen from its first Shift."),
            summary=N_("sheets turned over at their first Shift"),
        ),
    ] = False
