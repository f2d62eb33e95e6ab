"""A table of the Rule Game to play at in tests."""

from dataclasses import replace

from tests.games.table import Table


class RuleTable(Table):
    def pilot(self, word="robin"):
        return self.send("pilot", word=word)

    def propose(self, seat, word=None, *, bet, **how):
        return self.send("propose", seat=seat, word=word, bet=bet, **how)

    def close(self):
        return self.send("close")

    def fold(self, seat):
        return self.send("fold", seat=seat)

    def match(self, seat, **more):
        return self.send("match", seat=seat, **more)

    def raise_to(self, seat, bet):
        return self.send("raise", seat=seat, bet=bet)

    def battle(self):
        return self.send("battle")

    def award(self, seat, rule=None, **how):
        return self.send("award", seat=seat, rule=rule, **how)

    def jackpot(self, seat):
        return self.send("jackpot", seat=seat)

    def counter(self, seat, word=None):
        return self.send("counter", seat=seat, word=word)

    def verdict(self, valid, rule=None):
        return self.send("verdict", valid=valid, rule=rule)

    @property
    def chips(self):
        return self.each("chips")

    @property
    def series(self):
        return [(link["word"], link["rule"]) for link in self["series"]]


def ready(chips=(20, 20, 20), **options):
    """Before the pilot word, with these stacks."""
    table = RuleTable.of("rule", len(chips), **options)
    state = replace(table.log.state, chips=tuple(chips))
    return replace(table, log=replace(table.log, state=state))


def rule_game(chips=(20, 20, 20), **options):
    """After the pilot word “robin”: each of these stacks has paid its ante."""
    return ready(chips, **options).pilot()


def betting():
    """Seats 0, 1 and 2 have staked 1, 2 and 3 on owl, wren and kite."""
    table = rule_game().propose(0, "owl", bet=1).propose(1, "wren", bet=2)
    return table.propose(2, "kite", bet=3).close()


def showdown():
    """The same, with every stake at 3."""
    return betting().match(0).match(1)
