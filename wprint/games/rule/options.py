"""The Rule Game's house options."""

from typing import Annotated

from msgspec import Meta

from wprint.games.limits import MOST_CHIPS, WORD, Seconds
from wprint.games.options import Options
from wprint.i18n import N_, Nn_
from wprint.options import Duration, Number, Words


class RuleOptions(Options, frozen=True):
    chips: Annotated[
        int,
        Meta(ge=2, le=MOST_CHIPS),
        Number(
            N_("Chips for each player"),
            help=N_("The Rule Game: chips for each player."),
            summary=Nn_("{count} chip each", "{count} chips each"),
            always_stated=True,
        ),
    ] = 20
    turn_seconds: Annotated[
        Seconds,
        Duration(
            N_("A turn"),
            help=N_("The Rule Game: time to propose."),
            summary=N_("{length} a turn"),
            always_stated=True,
        ),
    ] = 180
    battle_seconds: Annotated[
        Seconds,
        Duration(
            N_("An answer in a battle"),
            help=N_("The Rule Game: time to answer."),
            summary=N_("{length} to answer in a battle"),
            always_stated=True,
        ),
    ] = 10
    pilot_words: Annotated[
        str,
        # `?+` never gives its space back: else a refusal takes twice as long with each word.
        Meta(max_length=3000, pattern=rf"\A[^,]{{0,{WORD}}}(, ?+[^,]{{0,{WORD}}})*\Z"),
        Words(
            N_("Your own pilot words"),
            help=N_("The Rule Game: a file of pilot words, one a line, in place of ours."),
            hint=N_("One a line, such as this week’s vocabulary."),
            longest=WORD,
        ),
    ] = ""
