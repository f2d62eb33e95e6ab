"""Reseats everyone for a new round: few pairs meet twice, and the keeper's role goes round."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count, islice, permutations

from wprint.catalogue import Listing
from wprint.i18n import _
from wprint.workshop.party import Member, Party, form_parties
from wprint.workshop.roster.reader import Person, Roster

_TRIALS = 40_000
_KEEPS_AGAIN = 3  # as bad as so many pairs who meet again


@dataclass
class History:
    """Who has met, kept and been a scribe, by their ids."""

    met: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    kept: Counter[str] = field(default_factory=Counter)
    scribed: Counter[str] = field(default_factory=Counter)

    def add(self, party: Party) -> None:
        ids = [member.id for member in party.members]
        for one, other in permutations(ids, 2):
            self.met[one][other] += 1
        self.kept[ids[party.keeper_place]] += 1
        self.scribed.update(ids[party.places :])


def next_round(
    now: Sequence[Party], history: History, game: Listing, lang: str, table_size: int | None
) -> list[Party]:
    """New parties, under the old labels. A `table_size` that the game cannot take is ignored."""
    people = sorted((one for party in now for one in party.members), key=lambda one: not one.phone)
    parties = _empty_parties(now, game, lang, table_size if table_size in game.players else None)
    groups: list[list[Member]] = [[] for _party in parties]
    turns = sorted(
        (turn, index) for index, party in enumerate(parties) for turn in range(len(party.members))
    )
    for member, (_turn, index) in zip(people, turns, strict=True):  # dealt round, like cards
        groups[index].append(member)
    _improve(groups, history)
    for party, group in zip(parties, groups, strict=True):
        # A keeper who plays too has no task but the phone. A croupier can borrow one.
        able = group if game.keeper_title else [one for one in group if one.phone] or group
        keeper = min(
            able, key=lambda one: (history.kept[one.id], not one.phone, -history.scribed[one.id])
        )
        others = sorted(
            (one for one in group if one != keeper), key=lambda one: -history.scribed[one.id]
        )
        party.members = [keeper, *others]
    return parties


def _empty_parties(now: Sequence[Party], game: Listing, lang: str, size: int | None) -> list[Party]:
    """Parties of nameless people. The room keeps its number of tables if that leaves none out."""
    people = sum(len(party.members) for party in now)
    parties = form_parties(Roster((Person("?"),) * people), game, lang, table_size=size)
    fewest, most = parties[0].fewest_places, (size or game.players[-1]) + parties[0].first_seat
    if game.id == now[0].game.id and len(now) * fewest <= people <= len(now) * most:
        sizes = (len(range(index, people, len(now))) for index in range(len(now)))
        parties = [Party(game, "", [Member("?")] * each, each) for each in sizes]
    labels = [party.label for party in now]
    numbered = (_("Table {number}", number=number) for number in count(1))
    labels += islice((label for label in numbered if label not in labels), len(parties))
    for party, label in zip(parties, labels, strict=False):
        party.label = label
    return parties


def _improve(groups: list[list[Member]], history: History) -> None:
    """Swap people between groups at random, and keep each swap that makes nothing worse."""
    turns = sorted(history.kept[one.id] for group in groups for one in group)
    due = turns[len(groups) - 1]  # enough people have kept no more often than this

    def cost(group: list[Member]) -> int:
        ids = [one.id for one in group]
        met = sum(history.met[one].get(other, 0) for n, one in enumerate(ids) for other in ids[:n])
        return met + _KEEPS_AGAIN * (min(history.kept[one] for one in ids) > due)

    rng, costs = random.Random(sum(turns)), [cost(group) for group in groups]
    for _trial in range(_TRIALS if groups[1:] else 0):
        if not any(costs):
            return
        here = rng.choices(range(len(groups)), costs)[0]
        there = (here + rng.randrange(1, len(groups))) % len(groups)
        one, other = groups[here][:], groups[there][:]
        mine, theirs = rng.randrange(len(one)), rng.randrange(len(other))
        one[mine], other[theirs] = other[theirs], one[mine]
        new = cost(one), cost(other)
        keeps_phones = _with_phones(one, other) >= _with_phones(groups[here], groups[there])
        if keeps_phones and sum(new) <= costs[here] + costs[there]:
            groups[here], groups[there], (costs[here], costs[there]) = one, other, new


def _with_phones(*groups: list[Member]) -> int:
    return sum(any(one.phone for one in group) for group in groups)
