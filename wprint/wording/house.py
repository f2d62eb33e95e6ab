"""House options in words."""

from typing import Any

from wprint.games.options import Options
from wprint.i18n import _, ngettext
from wprint.options import Duration, options_of


def duration(seconds: int) -> str:
    """`3 minutes`, or `90 seconds`."""
    if seconds % 60:
        return ngettext("{count} second", "{count} seconds", seconds)
    return ngettext("{count} minute", "{count} minutes", seconds // 60)


def house_values(house: Options) -> dict[str, Any]:
    """Each option's value as a sentence gives it, by name."""
    return {
        name: (duration if isinstance(option, Duration) else str)(getattr(house, name))
        for name, option in options_of(type(house)).items()
    }


def house_summary(house: Options) -> list[str]:
    """Such as `20 chips each`. Most options are mentioned only when they are not as usual."""
    found = []
    for name, option in options_of(type(house)).items():
        value, summary = getattr(house, name), option.summary
        if not summary or (value == option.default and not option.always_stated):
            continue
        if isinstance(summary, tuple):
            found.append(ngettext(*summary, value))
        elif isinstance(value, tuple):
            found.append(_(summary, groups=", ".join(value)))
        else:
            found.append(_(summary, length=duration(value)))
    return found


def rough_time(minutes: int) -> str:
    """`about 25 minutes`, or `about 4 hours`."""
    if minutes < 100:
        return _("about {length}", length=duration(max(1, round(minutes / 5)) * 300))
    return ngettext("about {count} hour", "about {count} hours", round(minutes / 60))
