"""What every request must pass, and what every reply carries."""

from urllib.parse import urlsplit

from flask import Flask, Response, request

from companion.hub import ROOM
from companion.limits import KIB, MB
from companion.problem import Problem
from companion.serving.asgi import BODY
from companion.serving.body import Body
from companion.store.database import cannot_write
from companion.web.context import is_at, sender, services
from wprint.i18n import _

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "media-src 'self'; connect-src 'self'; frame-src 'self'; form-action 'self'; "
        "base-uri 'none'; frame-ancestors 'self'"
    ),
    # No path, so no code or key. `no-referrer` would blank the Origin of our own forms too.
    "Referrer-Policy": "strict-origin",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def install(app: Flask) -> None:
    for check in (_note_arrival, _refuse_other_sites, _refuse_faulty_body):
        app.before_request(check)
    app.after_request(_add_headers)


def _note_arrival() -> None:
    if services().site.note_visitor(sender()):
        services().hub.wake(ROOM)


def _refuse_other_sites() -> None:
    """Browsers say where a change comes from. Programs say nothing, and carry no cookie."""
    if request.method in ("GET", "HEAD", "OPTIONS"):
        return
    source = request.headers.get("Origin") or request.headers.get("Referer")
    fetched_from = request.headers.get("Sec-Fetch-Site", "same-origin")
    if fetched_from not in ("same-origin", "none") or (source and not _is_ours(source)):
        raise Problem(403, "cross_site", _("That request came from another site, and was refused."))


def _is_ours(url: str) -> bool:
    public = urlsplit(services().site.fixed_url or "").netloc
    try:
        host = urlsplit(url).netloc.lower()
        return bool(host) and (host == public or is_at(url))
    except ValueError:
        return False


def _faulty_body() -> Body | None:
    body: Body | None = request.environ.get("asgi.scope", {}).get(BODY)
    return body if body and body.fault else None


def _refuse_faulty_body() -> None:
    body = _faulty_body()
    if body is None:
        return
    if body.fault == "disk_full":
        raise cannot_write()
    if body.fault == "too_slow":
        raise Problem(408, "too_slow", _("That took too long to arrive. Try again."))
    size = f"{body.most // MB} MB" if body.most >= MB else f"{body.most // KIB} KiB"
    raise Problem(413, "too_large", _("That is too large. The most is {size}.", size=size))


def _add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    if _faulty_body():
        response.headers["Connection"] = "close"  # the rest of its body was never read
    return response
