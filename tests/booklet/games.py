"""Tables to make booklets of, from the usual to the largest that the rules allow."""

import io
from itertools import cycle, islice

from PIL import Image, ImageDraw

from tests.support.random_games import random_moves
from tests.support.samples import START, accepted_moves, begin, play
from wprint import catalogue
from wprint.booklet.job import BookletTable
from wprint.games import limits
from wprint.games.log import Log
from wprint.games.weid.lexicon import lexicon
from wprint.games.weid.state import OBLIVION

NAMES = ("North", "East", "South", "West", "Zoë", "Émile", "Noor", "Kwame", "Ines", "Bo")


def session(game, log=None, **details):
    """By default, the whole sample game."""
    log = log or play(begin(game), *accepted_moves(game))
    details = {"names": NAMES[: log.game.seats], "code": "KXQM", **details}
    return BookletTable(listing=catalogue.find(game), log=log, created_at=START, **details)


def random_session(game, seed, seats=None, **options):
    log = begin(game, seats or catalogue.find(game).usual_players, **options)
    for move in random_moves(game, seed, seats=seats, options=options):
        log = play(log, move, force=move.pop("force", False))
    return session(game, log)


def photo(number, size=(160, 120)):
    picture = Image.new("RGB", size, (240, 235, 220))
    ImageDraw.Draw(picture).regular_polygon((size[0] / 2, size[1] / 2, 45), 3 + number, fill="navy")
    picture.save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


def unbroken(length, number=0):
    """As wide as text of this length can be."""
    return f"{number:W>{length}}"


def wordy(length, number=0):
    return f"{number} {'and then the river took it back ' * 70}"[: length - 1] + "."


def short(length, number=0):
    return f"word{number}" if length == limits.WORD else f"things like number {number}"


def longest_names(count):
    return tuple(unbroken(limits.NAME, seat) for seat in range(count))


def series(words, seats=4, text=short, chips=20):
    """One round of the Rule Game with so many words, each won from a rival."""
    pilot = {"type": "pilot", "word": text(limits.WORD)}
    log = play(begin("rule", seats, chips=chips), pilot)
    for number in range(1, words):
        winner, loser = number % seats, (number + 1) % seats
        word, rival = text(limits.WORD, number), text(limits.WORD, -number)
        log = play(
            log,
            {"type": "propose", "seat": loser, "word": rival, "bet": 1},
            {"type": "propose", "seat": winner, "word": word, "bet": 2},
            {"type": "close"},
            {"type": "match", "seat": loser},
            {"type": "award", "seat": winner, "rule": text(limits.RULE, number)},
            force=True,
        )
    return log


def largest_language(text, stories=True):
    """Corrections hand each seat the markers to build on every turn, and the longest texts."""
    log = begin("weid", markers=40)
    while not log.game.is_over(log.state):
        log = play(log, *_markers_to_build(log.state))
        move = {"seat": log.state.step.seat, **_next_move(log, text)}
        if stories and move["type"] in ("place", "shift"):
            move["story"] = text(limits.STORY, log.seq)
        log = play(log, move, force=True)
    return log


def _markers_to_build(state):
    if state.step.phase == "rise" and state.step.action == "write":
        for pile, count in enumerate(state.markers):
            if count and pile != state.step.seat:
                source = "oblivion" if pile == OBLIVION else pile
                yield {"type": "adjust", "from": source, "to": state.step.seat, "count": count}


def _next_move(log, text):
    state, action = log.state, log.state.step.action
    word, meaning = text(limits.WORD, log.seq), text(limits.MEANING, log.seq)
    if action == "corrupt":
        return {"type": action, "kind": "add", "position": "final", "letter": "W"}
    if action in ("place", "build"):
        small = [_at(spot) for spot, lex in lexicon(state).items() if len(lex.word) <= 3]
        if action == "build" and len(state.glyphs) % 2 and len(small) > 1:
            return {"type": "place", "parts": small, "meaning": meaning}
        return {
            "type": "place",
            "word": word if log.seq % 3 else f"{log.seq:W>3}",
            "meaning": meaning,
        }
    typed = {"write": {"word": word[-3:] if log.seq % 4 else word}, "shift": {}}
    more = {**typed[action], "meaning": meaning} if action in typed else {}
    return {"type": action, **_at(state.targets()[0]), **more}


def _at(spot):
    return {"glyph": spot.glyph, "corner": spot.corner}


def largest_file_game():
    chips = "".join(
        f'[[chips]]\nname = "{unbroken(limits.NAME, kind)}"\neach = 1000\npot = 1000\n'
        for kind in range(4)
    )
    source = f"""
        name = "{unbroken(limits.NAME)}"
        credit = "{unbroken(limits.RULE)}"
        about = "{unbroken(limits.MEANING)}"
        notice = "{wordy(limits.RULE)}"
        url = "https://{unbroken(190)}"
        keeper = "{unbroken(limits.NAME)}"
        players = {{ min = 1, max = 20 }}
        rounds = {{ count = 3 }}
        {chips}"""
    listing = catalogue.from_file(source.encode(), "large.toml")
    pays = [{"type": "pay", "seat": seat, "chip": 3, "count": 1000} for seat in range(20)]
    log = play(Log.begin(listing.game(20, {})), *pays, {"type": "next"}, *longest_notes())
    people = {"keeper": unbroken(limits.NAME), "scribes": longest_names(3)}
    return BookletTable("KXQM", listing, longest_names(20), log, START, unbroken(60), **people)


def longest_notes():
    texts = (unbroken(limits.STORY), wordy(limits.STORY), "a\n" * (limits.STORY // 2))
    return [{"type": "note", "text": text} for text in texts]


def full_log():
    """A table that can take no more moves."""
    turns = [
        move
        for seat in range(4)
        for move in ({"type": "propose", "seat": seat, "bet": 1}, {"type": "close"})
    ]
    pilot = {"type": "pilot", "word": "first"}
    return play(begin("rule"), pilot, *islice(cycle(turns), limits.MOVES - 1))
