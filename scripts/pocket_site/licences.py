"""Gathers the licences of all that the site ships."""

import sysconfig
import zipfile
from collections.abc import Iterable
from pathlib import Path

from scripts.pocket_site.packages import PYODIDE

ROOT = Path(__file__).parents[2]

_RUNTIME = f"""\
The files python/pyodide* are {PYODIDE}, unchanged but for an emptied list of packages. Pyodide is
under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/), and its source is at
https://github.com/pyodide/pyodide. It holds CPython, whose licence follows; SQLite, which is in the
public domain; and Emscripten's runtime, under the MIT licence. python/library.bin is part of
CPython's standard library, compiled. python/printing.bin holds the pure-Python part of python-bidi,
compiled, under the LGPL 3; its source is at https://github.com/MeirKriheli/python-bidi.
"""


def licences(wheels: Iterable[Path]) -> bytes:
    texts = {"wprint": (ROOT / "LICENSE").read_text(encoding="utf-8"), "Pyodide": _RUNTIME}
    texts["CPython"] = Path(sysconfig.get_path("stdlib"), "LICENSE.txt").read_text(encoding="utf-8")
    texts |= {
        path.name: path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("fonts/*.txt"))
    }
    for wheel in wheels:
        with zipfile.ZipFile(wheel) as archive:
            names = [n for n in archive.namelist() if ".dist-info/" in n and _is_licence(n)]
            names += [n for n in archive.namelist() if n.endswith("/LICENSE.unicode")]
            assert names, f"{wheel.name} has no licence"
            package = " ".join(wheel.name.split("-")[:2]).replace("_", "-")
            texts[package] = "\n".join(
                archive.read(name).decode(errors="replace") for name in names
            )
    return "\n".join(f"{'=' * 72}\n{name}\n\n{text}" for name, text in texts.items()).encode(
        "utf-8-sig"
    )


def _is_licence(name: str) -> bool:
    return Path(name).name.upper().startswith(("LICEN", "COPYING"))
