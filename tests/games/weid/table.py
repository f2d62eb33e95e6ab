"""A table of *weid- to play at in tests. A move is for the seat whose turn it is, unless told."""

from tests.games.table import Table
from wprint.games.viewer import SPECTATOR

FIRST_WORDS = {"SOL": "sun", "MAN": "man", "WAR": "war", "PAT": "bird"}


class WeidTable(Table):
    def play(self, kind, /, **fields):
        return self.send(kind, **{"seat": self["turn"] or 0, **fields})

    def place(self, word, meaning="thing", **more):
        return self.play("place", word=word, meaning=meaning, **more)

    def join(self, *parts, **more):
        spots = [{"glyph": glyph, "corner": corner} for glyph, corner in parts]
        return self.play("place", parts=spots, meaning="soldier", **more)

    def write(self, glyph, corner, word=None, meaning=None, **how):
        return self.play("write", glyph=glyph, corner=corner, word=word, meaning=meaning, **how)

    def unveil(self, glyph, corner, word=None, meaning=None, **how):
        return self.play("unveil", glyph=glyph, corner=corner, word=word, meaning=meaning, **how)

    def corrupt(self, kind, position, letter, to=None):
        return self.play("corrupt", kind=kind, position=position, letter=letter, to=to)

    def shift(self, glyph, corner, meaning="later", **more):
        return self.play("shift", glyph=glyph, corner=corner, meaning=meaning, **more)

    def step(self):
        """The plainest move: nothing typed or built, on the last corner that qualifies."""
        match self["step"]:
            case "write":
                return self.write(*self.spots(state="blank")[-1])
            case "unveil":
                return self.unveil(*self.spots(state="hidden")[-1])
            case "build":
                return self.play("pass")
            case "corrupt":
                return self.corrupt("drop", "final", "Q")
        return self.shift(*self.spots(marker=True)[-1])

    def until(self, **wanted):
        table = self
        while not wanted.items() <= table.seen_by(SPECTATOR).items():
            table = table.step()
        return table

    def spots(self, **wanted):
        return [
            (number, name)
            for number, glyph in enumerate(self["glyphs"])
            for name, corner in glyph.items()
            if wanted.items() <= corner.items()
        ]

    def reads(self, glyph, corner="concrete", viewer=SPECTATOR):
        seen = self.seen_by(viewer)["glyphs"][glyph][corner]
        return seen["word"], seen["meaning"]

    @property
    def hands(self):
        return self.each("markers")

    @property
    def moment(self):
        return self["phase"], self["turn"], self["step"]


def weid(**options):
    return WeidTable.of("weid", 4, **options)


def placed(**options):
    """Glyphs 0 to 3 are SOL, MAN, WAR and PAT."""
    table = weid(**options)
    for word, meaning in FIRST_WORDS.items():
        table = table.place(word, meaning)
    return table


def rise(**options):
    """Each seat has hidden its own Glyph's abstract corner. Seat 0's is SAL, “stars”."""
    table = placed(**options).write(0, "abstract", "SAL", "stars")
    return table.write(1, "abstract", "MEN", "crowd").write(2, "abstract").write(3, "abstract")


def building():
    """Seat 0 has written, has unveiled MEN, and may build with its 9 markers."""
    return rise().write(3, "active").unveil(1, "abstract")


def decline():
    """Glyph 4 is WARMAN. All twenty corners are open."""
    return building().join((2, "concrete"), (1, "concrete")).until(phase="decline")


def with_a_secret():
    """A Decline in which seat 0's SAL, “stars”, is still hidden."""
    return building().place("KIT").step().step().place("FEN").until(phase="decline")


def overbuilt():
    """A Decline after each seat was handed every spare marker, so as to build all it could."""
    table = rise()
    while table["phase"] == "rise":
        seat = table["turn"]
        for source, held in [("oblivion", table["oblivion"]), *enumerate(table.hands)]:
            if held and source != seat and table["step"] != "build":
                table = table.adjust(source, seat, held)
        table = table.place("KIT") if table["step"] == "build" else table.step()
    return table


def grouped():
    """A short game with groups of letters, in which Glyph 4 has just joined MAS and HAN."""
    table = weid(letters=["sh", "Kʷ", "TSH", "ou"], periods=1)
    for word in ("SHAN", "mas", "HAN", "kʷoutsh"):
        table = table.place(word)
    table = table.write(0, "active", "SAN").until(step="build")
    return table.join((1, "concrete"), (2, "concrete"))
