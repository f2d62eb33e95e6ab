"""Removes from a request's head the malformed values that would crash Flask."""

from functools import lru_cache
from urllib.parse import quote_from_bytes, urlsplit

from werkzeug.http import parse_date
from werkzeug.urls import uri_to_iri

from companion.server.asgi import Scope

_PRINTABLE = bytes(range(0x21, 0x7F))
_LONGEST_HOST = 260  # a domain name and a port; it goes into QR codes


def mend_head(scope: Scope) -> None:
    scope["query_string"] = quote_from_bytes(scope["query_string"], _PRINTABLE).encode()
    scope["headers"] = [header for header in scope["headers"] if _is_usable(*header)]


def _is_usable(name: bytes, value: bytes) -> bool:
    try:
        if name == b"host":
            return len(value) <= _LONGEST_HOST and _is_host(value)
        if name.startswith(b"if-"):
            parse_date(value.decode("latin-1"))
    except (ValueError, OverflowError):
        return False
    return True


@lru_cache(maxsize=16)
def _is_host(value: bytes) -> bool:
    return bool(urlsplit(uri_to_iri(f"http://{value.decode('ascii')}")).hostname)
