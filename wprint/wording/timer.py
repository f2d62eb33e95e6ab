"""The bare timer, in words."""

from typing import Any

from wprint.games.talk.spec import Spec
from wprint.games.timer.game import State, Timer
from wprint.i18n import N_
from wprint.wording.common import Sentences
from wprint.wording.house import duration
from wprint.wording.narrator import Narrator, Status

LINES: Sentences = {"started": N_("The clock starts from {seconds}.")}
REFUSALS: Sentences = {}


def term(name: str, value: Any, spec: Spec | None) -> object:
    return value


def status(game: Timer, state: State, narrator: Narrator) -> Status:
    return Status(duration(state.seconds))
