"""Puts text into its reader's language. A language is one gettext catalogue in `locales/`.

Messages take `{named}` values: `_("{name} folds.", name=name)`. Values are never translated.
"""

import gettext
import io
import locale
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from functools import cache

from wprint.data import LOCALES

SOURCE_LANGUAGE = "en"

_language = ContextVar("language", default=SOURCE_LANGUAGE)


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


@cache
def _catalogue(lang: str) -> gettext.NullTranslations:
    if lang == SOURCE_LANGUAGE or lang not in languages():
        return gettext.NullTranslations()
    # Imported here, like the rest of Babel: English should not pay for it.
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    with (LOCALES / f"{lang}.po").open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


def _(message: str, /, **values: object) -> str:
    text = _catalogue(_language.get()).gettext(message)
    return text.format_map(values) if values else text


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For a short message whose translation depends on where it stands."""
    text = _catalogue(_language.get()).pgettext(context, message)
    return text.format_map(values) if values else text


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The form that suits `count`, which the message may show as `{count}`."""
    text = _catalogue(_language.get()).ngettext(singular, plural, count)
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
