"""A log of the Rule Game, read as rounds of turns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from wprint.games.log import Event
from wprint.games.piles import Piles
from wprint.games.rule import moves as m
from wprint.games.rule.state import Series, State

Outcome = Literal["pilot", "won", "void", "jackpot", "ended", "corrected", "open"]
Fate = Literal["beaten", "folded", "replaced", "returned", "lapsed", "standing"]


class Offer(NamedTuple):
    """A word that has not entered the series."""

    seat: int
    word: str | None
    fate: Fate


@dataclass(frozen=True)
class TurnSummary:
    outcome: Outcome
    events: Sequence[Event[State]]
    index: int | None = None  # of the word that it added to the series
    winner: int | None = None
    pot: int | None = None

    @property
    def is_scored(self) -> bool:
        return self.outcome not in ("void", "open")

    @property
    def stacks(self) -> Piles:
        """Each seat's chips when the turn ended. An open stake counts as its owner's."""
        after = self.events[-1].change.after
        return tuple(map(after.all_of, range(len(after.chips))))

    @property
    def offers(self) -> list[Offer]:
        offers: list[Offer] = []
        live: dict[int, int] = {}  # where each seat's standing word is in `offers`

        def settle(seat: int, fate: Fate) -> None:
            if (at := live.pop(seat, None)) is not None:
                offers[at] = Offer(seat, offers[at].word, fate)

        for event in self.events:
            match event.entry.move:
                case m.Propose(seat, word=word) | m.Counter(seat, word=word):
                    settle(seat, "replaced")
                    live[seat] = len(offers)
                    offers.append(Offer(seat, word, "standing"))
                case m.Fold(seat):
                    settle(seat, "folded")
                case m.Jackpot() | m.Void() | m.End():
                    before, after = event.change.before, event.change.after
                    for seat in list(live):
                        returned = after.chips[seat] > before.chips[seat]
                        settle(seat, "returned" if returned else "lapsed")
        won = live.pop(self.winner) if self.winner in live else None
        for seat in [] if self.outcome == "open" else list(live):
            settle(seat, "beaten")
        return [offer for at, offer in enumerate(offers) if at != won]


@dataclass(frozen=True)
class Round:
    series: Series  # as it reads now, with all that was typed since
    dealt: Piles  # before the antes
    turns: Sequence[TurnSummary]
    last: State


def rounds(events: Sequence[Event[State]], state: State) -> list[Round]:
    # A note, a clock move or typing outlives an undo, and may hold a state that was taken back.
    played = (e for e in events if e.is_play)
    found = []
    for count, group in groupby(played, lambda event: len(event.change.after.rounds)):
        if count:
            own = list(group)
            dealt, last = own[0].change.before.chips, own[-1].change.after
            found.append(Round(state.rounds[count - 1], dealt, list(_turns(own)), last))
    return found


def _turns(events: Sequence[Event[State]]) -> Iterator[TurnSummary]:
    pending: list[Event[State]] = []
    for event in events:
        move, before, after = event.entry.move, event.change.before, event.change.after
        if isinstance(move, m.Pilot):
            yield TurnSummary("pilot", [event], index=0, pot=after.pot)
        elif isinstance(move, m.Adjust):
            yield TurnSummary("corrected", [event])
        else:
            pending.append(event)
            if after.turn.number != before.turn.number and not isinstance(move, m.Jackpot):
                yield _settled(pending)
                pending = []
    if pending:
        yield TurnSummary("open", pending)


def _settled(events: Sequence[Event[State]]) -> TurnSummary:
    change = events[-1].change
    before, series = change.before, change.after.series
    if len(series) > len(before.series):
        return TurnSummary("won", events, len(series) - 1, series[-1].seat, series[-1].takings)
    if isinstance(change.move, m.Void | m.End):
        return TurnSummary("void" if isinstance(change.move, m.Void) else "ended", events)
    return TurnSummary("jackpot", events, winner=before.turn.caller, pot=before.pot)
