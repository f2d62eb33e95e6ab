"""Turns what someone sent into a checked value, or says which field is wrong."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeVar

import msgspec

from wprint.games.moves import Move
from wprint.games.refusal import Malformed
from wprint.games.text import tidy, tidy_lines

T = TypeVar("T")

_PARAGRAPHS = {"story", "text"}


def parse_move(sent: Mapping[str, object], known: Iterable[type[Move]]) -> Move:
    for kind in known:
        if kind.__struct_config__.tag == sent.get("type"):
            return parse(sent, kind)
    raise Malformed("unknown_move", type=tidy(str(sent.get("type", "")))[:40])


def parse(sent: object, kind: type[T]) -> T:
    try:
        return msgspec.convert(_tidied(sent), kind)
    except msgspec.ValidationError as error:
        raise _explained(str(error)) from None


def _tidied(value: object, key: str = "") -> object:
    """Text is tidied, and a field left blank is a field left out."""
    if isinstance(value, str):
        return tidy_lines(value) if key in _PARAGRAPHS else tidy(value)
    if isinstance(value, list):
        return [_tidied(item) for item in value]
    if isinstance(value, Mapping):
        fields = ((tidy(name), _tidied(item, name)) for name, item in value.items())
        return {name: item for name, item in fields if item is not None and item != ""}
    return value


def _explained(error: str) -> Malformed:
    if named := re.match(r"Object (missing required|contains unknown) field `(.*?)`", error):
        code = "missing_field" if named[1].startswith("missing") else "unknown_field"
        return Malformed(code, field=named[2][:40])
    problem, _, path = error.rpartition(" - at `$")
    field = re.sub(r"\[\d+\]", "", path.strip(".`")) if problem else "$"
    if most := re.match(r"Expected `str` of length <= (\d+)", problem):
        return Malformed("too_long", field=field, most=int(most[1]))
    if problem.startswith("Expected `str` of length >="):
        return Malformed("missing_field", field=field)
    if bound := re.match(r"Expected `int` ([<>])= (\d+)", problem):
        code = "too_high" if bound[1] == "<" else "too_low"
        return Malformed(code, field=field, bound=int(bound[2]))
    return Malformed("bad_value", field=field)
