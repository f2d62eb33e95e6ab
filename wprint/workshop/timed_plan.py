"""A workshop's timed plan: ours, or a leader's own, written a step a line as `10 Warm up`."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from wprint.catalogue import Family
from wprint.decoding import decode_text
from wprint.errors import WprintError
from wprint.games import limits
from wprint.i18n import N_, _
from wprint.text import tidy

MOST_STEPS = 14  # they fit the leader's page
LONGEST_LINE = limits.RULE  # it becomes the room's line
MOST_MINUTES = 600
MOST_BYTES = 100_000


class Step(NamedTuple):
    minutes: int
    line: str


_TALK = N_("Talk: what surprised you? What would you do differently next time?")
_RULE_WARM_UP = N_(
    "Warm-up: one of you names two things. Everyone else finds something that they have in common."
)
_RULE_TEACHING = N_("Learn the game: each croupier reads the rules aloud, and you try one turn.")
_RULE_TALK = N_("Talk: read your series aloud. Which rule was the boldest? What made a rule fair?")
_WEID_WARM_UP = N_(
    "Warm-up: draw a sign for “home” in five strokes, and give it a word of three letters."
)
_WEID_TEACHING = N_("Learn the game: each keeper reads the Setup aloud. Then silence begins.")
_WEID_SETUP = N_("Setup: place a Glyph and tell its story. Then hide one word each.")
_WEID_RISE = N_("The Rise: write, unveil, build. Your language grows.")
_WEID_DECLINE = N_("The Decline: sounds and meanings wear away.")
_WEID_TALK = N_("Talk: name your people, and tell the room the story of one word.")
_WARM_UP = N_("Warm-up: each of you says your name, and a word that you like.")
_TEACHING = N_("Learn the game: each keeper reads the rules aloud.")
_PLAY = N_("Play. Raise a hand, or call from your phone, if you are stuck.")
_NEW_TABLES = N_("Change tables: the screen and your phone say where you go.")
_PLAY_AGAIN = N_("Play again, with your new table.")

_OURS: dict[tuple[Family, int], tuple[tuple[int, str], ...]] = {
    ("rule", 45): ((5, _RULE_WARM_UP), (8, _RULE_TEACHING), (25, _PLAY), (7, _RULE_TALK)),
    ("rule", 90): (
        *((8, _RULE_WARM_UP), (10, _RULE_TEACHING), (28, _PLAY)),
        *((4, _NEW_TABLES), (28, _PLAY_AGAIN), (12, _RULE_TALK)),
    ),
    ("weid", 45): (
        *((4, _WEID_WARM_UP), (5, _WEID_TEACHING), (12, _WEID_SETUP)),
        *((9, _WEID_RISE), (9, _WEID_DECLINE), (6, _WEID_TALK)),
    ),
    ("weid", 90): (
        *((8, _WEID_WARM_UP), (8, _WEID_TEACHING), (16, _WEID_SETUP)),
        *((22, _WEID_RISE), (22, _WEID_DECLINE), (14, _WEID_TALK)),
    ),
    ("talk", 45): ((5, _WARM_UP), (8, _TEACHING), (25, _PLAY), (7, _TALK)),
    ("talk", 90): (
        *((8, _WARM_UP), (10, _TEACHING), (28, _PLAY)),
        *((4, _NEW_TABLES), (28, _PLAY_AGAIN), (12, _TALK)),
    ),
}
# Our plans, by the name that people give, with the Periods of *weid- that fit into each.
PERIODS_WITHIN = {"45": 1, "90": 2}

# Also as a list or a spreadsheet has it: `- 10 min: Warm up`, `"10","Warm up"`, `Warm up (10 min)`.
_MINUTES = r"\"?(?P<minutes>\d{1,9})\s*(?:min(?:ut[eio]s?|s)?\b\.?|['’′](?!\w))?\"?"
_LINE_FORMS = (
    re.compile(rf"(?:\d\d?[.)] |[-*•] )?(?P<line>.*?)\({_MINUTES}\)", re.IGNORECASE),
    re.compile(rf"[-*•]?\s*{_MINUTES}(?![.)\w]|[,:]\d)[\s:,;|–—-]*(?P<line>.*)", re.IGNORECASE),
    re.compile(rf"(?P<line>\D.*?)[,;]\s*{_MINUTES}[,;]*", re.IGNORECASE),
)


def our_plan(family: Family, name: str) -> tuple[Step, ...]:
    """In the current language."""
    return tuple(Step(minutes, _(line)) for minutes, line in _OURS[family, int(name)])


def is_ours(steps: tuple[Step, ...]) -> bool:
    return any(steps == our_plan(family, str(length)) for family, length in _OURS)


def read_plan_file(path: Path) -> tuple[Step, ...]:
    try:
        with path.open("rb") as file:
            return read_plan(file.read(MOST_BYTES + 1), path.name)
    except OSError as error:
        message = _("Cannot read {path}: {reason}. Give 45, 90 or the name of a plan’s file.")
        raise WprintError(message.format(path=path, reason=error.strerror)) from None


def read_plan(data: bytes, name: str) -> tuple[Step, ...]:
    """The steps of the file called `name`, however its editor saved it."""
    text = decode_text(data) if len(data) <= MOST_BYTES else None
    if text and not text.startswith(("{\\rtf", "%PDF")) and (steps := parse_plan(text)):
        return steps
    message = _("{file} holds no plan. Save it as plain text, a step a line: 10 Warm up")
    raise WprintError(message.format(file=tidy(name)[:100]))


def parse_plan(text: str) -> tuple[Step, ...]:
    """Blank lines, those that begin with `# ` and a spreadsheet's heading are passed over."""
    steps: list[Step] = []
    for number, typed in enumerate(text.splitlines(), 1):
        line = tidy(typed[: 4 * LONGEST_LINE].replace("\t", "; ")).lstrip(",; ")
        is_heading = not steps and re.fullmatch(r"\D*[,;]\D*", line) and "minut" in line.lower()
        if line and not re.match("#+( |$)|sep=", line) and not is_heading:
            steps.append(_step(line, number))
    if len(steps) > MOST_STEPS:
        raise WprintError(_("A plan has {most} steps at most. Join some.", most=MOST_STEPS))
    return tuple(steps)


def plan_text(steps: Sequence[Step]) -> str:
    """The inverse of `parse_plan`."""
    return "\n".join(f"{step.minutes} min: {step.line}" for step in steps)


def _step(line: str, number: int) -> Step:
    forms = _LINE_FORMS[1:] if re.match(r"\d+ ", line) else _LINE_FORMS
    found = next(filter(None, (form.fullmatch(line) for form in forms)), None)
    words = found["line"].strip(",; ") if found else ""
    if len(words) > 1 and words[0] == words[-1] == '"':
        words = words[1:-1].replace('""', '"')
    if not (found and words and 1 <= int(found["minutes"]) <= MOST_MINUTES):
        message = _(
            "Line {number} of the plan needs its minutes, from 1 to {most}, then what to do. "
            "For example: 10 Warm up"
        )
        raise WprintError(message.format(number=number, most=MOST_MINUTES))
    if len(words) > LONGEST_LINE:
        message = _("Line {number} of the plan is too long. Shorten it to {most} characters.")
        raise WprintError(message.format(number=number, most=LONGEST_LINE))
    return Step(int(found["minutes"]), words)
