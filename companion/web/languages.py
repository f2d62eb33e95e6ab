"""Each phone reads its own language: the one it switched to, else its browser's."""

from contextlib import ExitStack

from flask import Flask, Response, g, request

from wprint.i18n import SOURCE_LANGUAGE, languages, speaking

COOKIE = "wprint_lang"
COOKIE_SECONDS = 365 * 24 * 60 * 60


def install(app: Flask) -> None:
    app.before_request(_begin)
    app.after_request(_remember_the_switch)
    app.teardown_request(_end)


def fall_back_on(lang: str) -> None:
    """For a reader who asks for none of our languages, such as a program."""
    if g.asked_language is None:
        g.languages.enter_context(speaking(lang))


def _begin() -> None:
    accepted = (tag.partition("-")[0].lower() for tag, weight in request.accept_languages if weight)
    wanted = (request.args.get("lang"), request.cookies.get(COOKIE), *accepted)
    g.asked_language = next((lang for lang in wanted if lang in languages()), None)
    g.languages = ExitStack()
    g.languages.enter_context(speaking(g.asked_language or SOURCE_LANGUAGE))


def _remember_the_switch(response: Response) -> Response:
    """A page's switch lasts; the language of one download does not."""
    lang = request.args.get("lang", "")
    if lang in languages() and response.mimetype == "text/html":
        response.set_cookie(COOKIE, lang, COOKIE_SECONDS, httponly=True, samesite="Lax")
    return response


def _end(error: BaseException | None) -> None:
    g.pop("languages", ExitStack()).close()
