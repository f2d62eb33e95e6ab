"""What Windows needs that other systems do not. Elsewhere, these functions change nothing."""

import locale
import os
import sys
from typing import Any

_STANDARD_OUTPUT = -11
_OBEYS_ESCAPE_CODES = 0x0001 | 0x0004  # processed output, and virtual terminal processing


def kernel32() -> Any:
    """The system's own functions on Windows, and None elsewhere."""
    if sys.platform == "win32":
        import ctypes

        return ctypes.windll.kernel32
    return None


def user_locale(category: str) -> str:
    """Such as `fr_CA`: the display language for `LC_MESSAGES`, and else the regional format."""
    if not (system := kernel32()):
        return ""
    if category == "LC_MESSAGES":
        return locale.windows_locale.get(system.GetUserDefaultUILanguage() & 0xFFFF, "")
    return locale.windows_locale.get(system.GetUserDefaultLCID(), "")


def turn_on_colours() -> bool:
    """Ask the console to obey escape codes. False if it would show them as text."""
    if not (system := kernel32()):
        return True
    import ctypes

    console, mode = ctypes.c_void_p(system.GetStdHandle(_STANDARD_OUTPUT)), ctypes.c_ulong()
    if not system.GetConsoleMode(console, ctypes.pointer(mode)):
        return True  # a file or a pipe, for which click drops them
    return bool(system.SetConsoleMode(console, mode.value | _OBEYS_ESCAPE_CODES))


def with_home_expanded(argument: str) -> str:
    """Replace the `~` that starts a path, which Windows' shells leave to the program."""
    if kernel32() and argument.startswith(("~/", "~\\")):
        return os.path.expanduser(argument)  # noqa: PTH111 - a Path would respell the rest
    return argument
