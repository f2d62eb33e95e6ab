"""What every template can call."""

from collections.abc import MutableMapping
from typing import Any
from urllib.parse import urlencode

from flask import Flask, request
from flask.templating import Environment
from jinja2 import StrictUndefined

from companion import wallclock
from companion.web.context import site_url
from wprint import i18n
from wprint.games import limits
from wprint.games.clock import Clock
from wprint.wording import cards, common


class _Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja would chain them, then copy the chain at each render: a third of a small one."""
        return super().make_globals(d) if d else self.globals


def install(app: Flask) -> None:
    app.jinja_environment = _Templates
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True, "undefined": StrictUndefined}
    # Sentences come back as plain text, so Jinja escapes them together with the names in them.
    app.jinja_env.globals.update(
        _=i18n._,
        pgettext=i18n.pgettext,
        ngettext=i18n.ngettext,
        listed=i18n.listed,
        language=i18n.language,
        languages=i18n.languages,
        language_name=i18n.language_name,
        in_language=_in_language,
        quoted=common.quoted,
        cards=cards.cards,
        pilot_words=cards.pilot_words,
        duration=cards.duration,
        minutes_and_seconds=common.minutes_and_seconds,
        reading=_reading,
        limits=limits,
        now=wallclock.now,
        site_url=site_url,
    )


def _reading(clock: Clock) -> str:
    return common.minutes_and_seconds(-(-clock.left(wallclock.now()) // 1000))


def _in_language(lang: str) -> str:
    """This page's address, switched."""
    kept = (field for field in request.args.items(multi=True) if field[0] != "lang")
    return "?" + urlencode([*kept, ("lang", lang)])
