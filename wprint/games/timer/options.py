"""The bare timer's one option."""

from typing import Annotated

from wprint.games.limits import Seconds
from wprint.games.options import Options
from wprint.i18n import N_
from wprint.options import Duration


class TimerOptions(Options, frozen=True):
    seconds: Annotated[Seconds, Duration(N_("Length"), prominent=True)] = 180
