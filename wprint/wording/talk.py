"""Games from files, in words."""

from typing import Any

from wprint.games.talk.game import State, TalkGame
from wprint.games.talk.spec import Spec
from wprint.i18n import N_, _
from wprint.wording.common import Sentences
from wprint.wording.narrator import Narrator, Status

# A file names its chips in one form only, so the number stands apart from the name.
LINES: Sentences = {
    "pays": N_("{seat} pays the pot: {count} × {chip}."),
    "takes": N_("{seat} takes from the pot: {count} × {chip}."),
    "gives": N_("From {seat} to {other}: {count} × {chip}."),
    "clock_started": N_("A clock starts: {clock}."),
    "round_begins": N_("Round {number} begins."),
    "phase_begins": N_("A phase begins: {phase}."),
    "ended": N_("The game ends."),
}

REFUSALS: Sentences = {
    "pot_short": N_("The pot has too few of those chips."),
    "short": N_("{seat} has too few of those chips."),
}


def term(name: str, value: Any, spec: Spec | None) -> object:
    assert spec is not None
    match name:
        case "chip":
            return spec.chips[value].name
        case "clock":
            return spec.clocks[value].name
        case "phase":
            return spec.phases[value].name
    return value


def status(game: TalkGame, state: State, narrator: Narrator) -> Status:
    spec = narrator.spec
    assert spec is not None
    if state.over:
        return Status(_("Game over"))
    phase = spec.phases[state.phase].name if spec.phases else ""
    if spec.rounds is None:
        return Status(phase or _("In play"))
    if spec.rounds.count:
        return Status(
            _("Round {number} of {count}", number=state.round, count=spec.rounds.count), phase
        )
    return Status(_("Round {number}", number=state.round), phase)
