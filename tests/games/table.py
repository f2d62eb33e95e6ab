"""A table to play at in tests. Each move gives a new table; time passes only by `after`."""

from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec
import pytest

from tests.support.samples import START
from wprint.catalogue import Listing, find
from wprint.games.log import Log
from wprint.games.parsing import parse_move
from wprint.games.refusal import Refusal
from wprint.games.viewer import KEEPER, SPECTATOR, Viewer

NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hal", "Ida", "Jo"]
SAMPLES = Path(__file__).parent / "samples"
PARLOUR = SAMPLES / "parlour.toml"  # a game file that uses every kind of move


def player(seat):
    return Viewer(seats=frozenset({seat}))


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


@contextmanager
def refused(code, kind=Refusal, **values):
    """The block is refused with this code, as exactly this kind, and in words."""
    with pytest.raises(Refusal) as caught:
        yield
    assert (type(caught.value), caught.value.code) == (kind, code)
    assert {name: caught.value.values[name] for name in values} == values
    narrators = [find(game).narrator(NAMES) for game in ("rule", "weid", PARLOUR)]
    own = [narrator for narrator in narrators if code in narrator.vocabulary.REFUSALS]
    assert all("{" not in narrator.refusal(caught.value) for narrator in own or narrators)


@dataclass(frozen=True)
class Table:
    listing: Listing
    log: Log
    now: int = START
    or_words: tuple = ("or",)

    @classmethod
    def of(cls, game, seats, **options):
        listing = find(game)
        return cls(listing, Log.begin(listing.game(seats, options)))

    def send(self, kind, /, *, by=KEEPER, force=False, **fields):
        move = parse_move({"type": kind, **fields}, self.log.known_moves)
        entry = self.log.check(move, by, self.now, force=force, or_words=self.or_words)
        return replace(self, log=self.log.apply(entry))

    def after(self, seconds):
        return replace(self, now=self.now + seconds * 1000)

    def undo(self, times=1):
        return self.send("undo").undo(times - 1) if times else self

    def adjust(self, source, target, count, **more):
        return self.send("adjust", **{"from": source, "to": target, "count": count}, **more)

    def annotate(self, **fields):
        return self.send("annotate", **fields)

    def seen_by(self, viewer):
        return as_json(self.log.game.view(self.log.state, viewer))

    def __getitem__(self, field):
        return self.seen_by(SPECTATOR)[field]

    def each(self, field):
        return tuple(seat[field] for seat in self["players"])

    @property
    def clock(self):
        """Its name, whether it runs, and the seconds left."""
        view = self.log.clock and self.log.clock.view(self.now)
        return view and (view["name"], view["running"], view["remaining_ms"] / 1000)

    @property
    def narrator(self):
        return self.listing.narrator(NAMES)

    @property
    def story(self):
        """The log in words, a string a move."""
        narrator = self.narrator
        return [" ".join(narrator.sentences(self.log, *told)) for told in self.log.history()]

    def moves_shown(self, viewer):
        game, state = self.log.game, self.log.state
        return [
            as_json(game.shown(event.change, state if in_force else None, viewer))
            for event, in_force in self.log.history()
        ]
