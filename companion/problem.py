"""A mistake outside the rules of a game, with the status and code that programs see."""

from wprint.errors import WprintError


class Problem(WprintError):
    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status = status
        self.code = code

    def __reduce__(self) -> tuple[type["Problem"], tuple[int, str, str]]:
        return type(self), (self.status, self.code, str(self))  # it may come from a worker
