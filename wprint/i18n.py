"""Puts text into its reader's language. A language is one gettext catalogue in `locales/`.

Messages take `{named}` values: `_("{name} folds.", name=name)`. Values are never translated.
"""

import gettext
import locale
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from functools import cache
from typing import NamedTuple

from wprint.data import LOCALES

SOURCE_LANGUAGE = "en"

_language = ContextVar("language", default=SOURCE_LANGUAGE)

_STRINGS = r'(?:".*"\s*)+'  # quoted lines, which make one text
_ENTRY = re.compile(
    rf"""(?m)^(?P<fuzzy>\#,.*\bfuzzy\b.*\n(?:\#.*\n)*)?
    (?:msgctxt\s+(?P<context>{_STRINGS}))?
    msgid\s+(?P<message>{_STRINGS})
    (?:msgid_plural\s+{_STRINGS})?
    (?P<forms>(?:msgstr\S*\s+{_STRINGS})+)""",
    re.VERBOSE,
)
_ESCAPES = {"n": "\n", "t": "\t"}


@cache
def languages() -> tuple[str, ...]:
    return (SOURCE_LANGUAGE, *sorted(path.stem for path in LOCALES.glob("*.po")))


def language() -> str:
    return _language.get()


@contextmanager
def speaking(lang: str) -> Iterator[None]:
    """Use this language until the block ends, in this thread or task alone."""
    token = _language.set(lang)
    try:
        yield
    finally:
        _language.reset(token)


def system_locale(category: str = "LC_MESSAGES") -> str:
    """The user's locale, such as `fr_CA`, or an empty string."""
    for variable in ("LC_ALL", category, "LANG"):
        if value := os.environ.get(variable):
            return value.split(".")[0].split("@")[0]
    if os.name == "nt":
        import ctypes

        windows = getattr(ctypes, "windll")  # noqa: B009 - typed on Windows only
        return locale.windows_locale.get(windows.kernel32.GetUserDefaultLCID(), "")
    return ""


def system_language() -> str:
    wanted = [*os.environ.get("LANGUAGE", "").split(":"), system_locale()]
    spoken = (name.split("_")[0].lower() for name in wanted)
    return next((lang for lang in spoken if lang in languages()), SOURCE_LANGUAGE)


class _Catalogue(NamedTuple):
    forms: dict[tuple[str, str], list[str]]  # by context and English message
    plural: Callable[[int], int]  # which form suits a count


@cache
def _catalogue(lang: str) -> _Catalogue:
    if lang == SOURCE_LANGUAGE or lang not in languages():
        return _Catalogue({}, lambda count: count != 1)
    return _read((LOCALES / f"{lang}.po").read_text(encoding="utf-8-sig"))


def _read(source: str) -> _Catalogue:
    """Babel's reader would do, but it takes many times as long, at every start."""
    forms = {}
    for entry in _ENTRY.finditer(source):
        strings = [_unquoted(string) for string in re.findall(_STRINGS, entry["forms"])]
        key = _unquoted(entry["context"] or ""), _unquoted(entry["message"])
        if all(strings) and not (entry["fuzzy"] and key[1]):
            forms[key] = strings
    rule = re.search(r"\bplural=([^;\n]+)", forms.pop(("", ""), [""])[0])
    return _Catalogue(forms, gettext.c2py(rule[1] if rule else "n != 1"))


def _unquoted(strings: str) -> str:
    text = "".join(line.strip()[1:-1] for line in strings.split("\n"))
    return re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[1]), text)


def _(message: str, /, **values: object) -> str:
    return pgettext("", message, **values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For a short message whose translation depends on where it stands."""
    text = _catalogue(_language.get()).forms.get((context, message), [message])[0]
    return text.format_map(values) if values else text


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The form that suits `count`, which the message may show as `{count}`."""
    catalogue = _catalogue(_language.get())
    forms = catalogue.forms.get(("", singular))
    text = forms[catalogue.plural(count)] if forms else singular if count == 1 else plural
    return text.format(count=count, **values)


def N_(message: str) -> str:
    """Mark a constant for the catalogues; pass it to `_` where it is shown."""
    return message


def Nn_(singular: str, plural: str) -> tuple[str, str]:
    """Like `N_`, for `ngettext`."""
    return singular, plural


def listed(items: Iterable[str]) -> str:
    """`A, B and C`."""
    from babel.lists import format_list

    return format_list(list(items), locale=_babel_locale())


def long_date(day: date) -> str:
    from babel.dates import format_date

    return format_date(day, "long", locale=_babel_locale())


def language_name(lang: str) -> str:
    """What a language calls itself."""
    from babel import Locale

    return (Locale.parse(lang).get_display_name() or lang).capitalize()


def _babel_locale() -> str:
    return "en_GB" if language() == SOURCE_LANGUAGE else language()
