"""What the rules say, in no language: a code, and the values that its sentence needs."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class Line:
    """One sentence of the log."""

    code: str
    values: dict[str, Any] = field(default_factory=dict)


def line(code: str, /, **values: object) -> Line:
    return Line(code, values)


class Refusal(Exception):
    """The move is against the rules, and has changed nothing."""

    def __init__(self, code: str, /, **values: object) -> None:
        super().__init__(code)
        self.code = code
        self.values: dict[str, Any] = values


class Doubt(Refusal):
    """A soft refusal. The paper on the table is the truth, so it gives way to `force`."""


class Malformed(Refusal):
    """No state of the game would make sense of this."""


class Forbidden(Refusal):
    """Someone else may do this."""
