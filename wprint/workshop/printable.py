"""Warns of names that will not print, while they can still be spelt another way."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from wprint.i18n import _, listed

_MOST_NAMED = 10


def unprintable_remarks(names: Iterable[str], fonts: Sequence[Path]) -> list[str]:
    from wprint.paper.fonts import read_font  # for a worker: the server itself loads no font
    from wprint.paper.style import BODY
    from wprint.paper.typesetter import Typesetter

    setter = Typesetter([read_font(path) for path in fonts], stand_in=True)
    lacking = [name for name in dict.fromkeys(names) if setter.shape(name, BODY).has_stand_in]
    if not lacking:
        return []
    shown = lacking[:_MOST_NAMED] + ["…"] * (len(lacking) > _MOST_NAMED)
    remark = _(
        "Some letters of these names will print as �: {names}. Spell them another way, or start "
        "the companion with a font that has them: wprint serve --font FILE.",
        names=listed(shown),
    )
    return [remark]
