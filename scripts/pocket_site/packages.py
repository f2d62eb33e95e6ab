"""Fetches the pinned packages that the site is made of, and checks each against its hash."""

import hashlib
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

HERE = Path(__file__).parent
PYODIDE = "pyodide@314.0.8"
PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
PYTHON = "3.14"
# MarkupSafe and python-bidi have no WebAssembly wheel. Linux’s serves, without the compiled part.
PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux2014_x86_64")


def fetch_pyodide(folder: Path) -> Path:
    """Returns the folder that holds its files."""
    folder.mkdir(parents=True)
    npm = shutil.which("npm") or sys.exit("Building the site needs Node.js 20: see nodejs.org.")
    subprocess.run(
        [npm, "pack", "--silent", PYODIDE], cwd=folder, check=True, stdout=subprocess.DEVNULL
    )
    [archive] = folder.glob("*.tgz")
    if hashlib.sha256(archive.read_bytes()).hexdigest() != PYODIDE_SHA256:
        sys.exit(f"{PYODIDE} does not match its checksum, so nothing was built.")
    with tarfile.open(archive) as tar:
        tar.extractall(folder, filter="data")
    return folder / "package"


def fetch_wheels(folder: Path) -> list[Path]:
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
    command += ["--no-deps", "--only-binary", ":all:", "--require-hashes", "--dest", str(folder)]
    command += ["--python-version", PYTHON, *(f"--platform={name}" for name in PLATFORMS)]
    subprocess.run([*command, "--requirement", str(HERE / "requirements.txt")], check=True)
    return sorted(folder.glob("*.whl"))
