"""The Rule Game, by W."""

from collections.abc import Iterable
from dataclasses import dataclass

from wprint.games.clock import Timing
from wprint.games.game import Change, Circumstances, Game, View
from wprint.games.moves import Annotation, Move
from wprint.games.refusal import Doubt, Line
from wprint.games.rule import checks, play
from wprint.games.rule.lines import lines
from wprint.games.rule.moves import PHASES_OF, Annotate
from wprint.games.rule.options import RuleOptions
from wprint.games.rule.state import State
from wprint.games.viewer import Viewer


@dataclass
class RuleGame(Game[State]):
    moves = tuple(PHASES_OF)

    seats: int
    options: RuleOptions

    def start(self) -> State:
        return play.start(self.seats, self.options.chips)

    def check(self, state: State, move: Move, circumstances: Circumstances) -> Move:
        checks.check(state, move, circumstances)
        return move

    def doubts(self, state: State, move: Move, circumstances: Circumstances) -> Iterable[Doubt]:
        return checks.doubts(state, move, circumstances.or_words)

    def apply(self, state: State, move: Move) -> State:
        return play.apply(state, move)

    def timing(self, state: State) -> Timing | None:
        turn = state.turn
        if state.phase == "proposing":
            return Timing("turn", self.options.turn_seconds, True, turn.number)
        if state.phase == "battle":
            return Timing("battle", self.options.battle_seconds, False, len(turn.answers))
        return None

    def is_over(self, state: State) -> bool:
        return state.phase == "over"

    def view(self, state: State, viewer: Viewer) -> View:
        turn = state.turn
        return {
            "phase": state.phase,
            "pot": state.pot,
            "players": [
                {
                    "chips": state.chips[seat],
                    "stake": turn.stakes[seat],
                    "out": state.is_out(seat),
                    "word": turn.word_of(seat),
                }
                for seat in range(self.seats)
            ],
            "series": state.series,
            "said": turn.said,
            "order": state.order,
            "speaker": turn.speaker,
            "caller": turn.caller,
            "challenger": turn.challenger,
            "winners": state.winners,
        }

    def lines(self, change: Change[State], current: State | None) -> Iterable[Line]:
        return lines(change, current)

    def carried(self, annotation: Annotation, undone: Change[State]) -> Annotation | None:
        assert isinstance(annotation, Annotate)
        before, after = undone.before, undone.after
        same_round = len(before.rounds) == len(after.rounds)
        return annotation if same_round and annotation.index < len(before.series) else None
