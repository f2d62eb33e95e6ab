"""Links that set a table up on the pocket site: `https://…/#game=rule&players=Ana,Ben&chips=10`.

All of it is in the fragment, which a browser never sends to the site's host.
"""

from collections.abc import Mapping, Sequence
from urllib.parse import quote, urlencode

from wprint.text import join_names

HOME = "#pocket"  # the fragment of a link that sets nothing up


def pocket_link(site: str, game: str, names: Sequence[str], options: Mapping[str, object]) -> str:
    fields = {"game": game, "players": join_names(names)}
    fields |= {name: _as_typed(value) for name, value in options.items()}
    return f"{site.partition('#')[0]}#{urlencode(fields, safe=',', quote_via=quote)}"


def _as_typed(value: object) -> str:
    if isinstance(value, tuple | list):
        return ",".join(value)
    return str(value).lower() if isinstance(value, bool) else str(value)


def is_pocket_link(url: str) -> bool:
    return url.endswith(HOME) or "#game=" in url
