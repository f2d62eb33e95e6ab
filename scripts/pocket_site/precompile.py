"""Runs inside Pyodide: replaces each .py under /stage with its bytecode, which halves a start."""

import py_compile
from pathlib import Path

for source in sorted(Path("/stage").rglob("*.py")):
    py_compile.compile(
        str(source),
        cfile=str(source.with_suffix(".pyc")),
        dfile="/".join(source.parts[3:]),
        doraise=True,
        optimize=2 if source.parts[2] != "own" else 0,  # our own asserts stay
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    source.unlink()
