"""What a workshop's scribe does, for their card and their phone. The role is ours."""

from wprint.i18n import N_, _
from wprint.wording.cards import Card, Paragraph

_TASKS: dict[str, tuple[str, ...]] = {
    "rule": (
        N_("Keep the scoresheet: each word of the series, and the rule that won it."),
        N_("Read the series aloud whenever someone asks."),
    ),
    "weid": (
        N_("Keep the record: each open word with its meaning, and each Corruption."),
        N_("Note every story in a line, and offer to sketch its vignette. Keep the silence too."),
    ),
}


def scribe_card(family: str) -> Card:
    tasks = _TASKS.get(
        family, (N_("Keep the scoresheet, and note the best things that are said."),)
    )
    texts = [
        _("You have no seat in this game: you are the table’s memory."),
        *map(_, tasks),
        _("At the end, tell the room what happened. You are first in line for a free seat."),
    ]
    return Card(_("The scribe"), tuple(map(Paragraph, texts)))
