"""How fast kits are made, as ratios within one run.

    ./run python bench/kit.py [--domdiv PATH/TO/dominion_dividers]

Each figure is a whole process: its least CPU time over several runs, taken in turn with the
others. The exit status is 1 if a bar is missed. It needs Linux or macOS.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import pypdfium2

from bench.report import report
from wprint.data import FONTS

RUNS = 7

# Bare reportlab: registers the fonts, and writes one line in each on every page.
FLOOR = """
import sys
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

output, pages, *fonts = sys.argv[1:]
for font in fonts:
    registerFont(TTFont(font, font))
canvas = Canvas(output)
for page in range(int(pages)):
    for line, font in enumerate(fonts):
        canvas.setFont(font, 12)
        canvas.drawString(72, 720 - 20 * line, f"This is plain page {page}.")
    canvas.showPage()
canvas.save()
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost(command: list[str], folder: Path) -> Cost:
    """With no saved defaults, and with compiled modules kept, as in an installed copy."""
    environment = os.environ | {"LC_ALL": "C.UTF-8", "PYTHONDONTWRITEBYTECODE": ""}
    environment |= dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "PYTHONPYCACHEPREFIX"), str(folder))
    process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL)
    _pid, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{command} failed")
    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * bytes_per_unit / 1e6)


def page_count(path: Path) -> int:
    return len(pypdfium2.PdfDocument(path))


def measure(folder: Path, domdiv: Path | None) -> dict[str, Cost]:
    kit = [sys.executable, "-m", "wprint", "kit", "-o"]
    cost([*kit, "kit.pdf"], folder)
    pages, fonts = page_count(folder / "kit.pdf"), map(str, sorted(FONTS.glob("*.ttf")))
    commands = {
        "floor": [sys.executable, "-c", FLOOR, "floor.pdf", str(pages), *fonts],
        "kit": [*kit, "kit.pdf"],
        "10-tables": [*kit, "10-tables.pdf", "--tables", "10"],
        "100-tables": [*kit, "100-tables.pdf", "--tables", "100"],
    }
    if domdiv:
        options = ["--expansions", "dominion2ndEdition", "--outfile", "domdiv.pdf"]
        commands["domdiv"] = [str(domdiv.resolve()), *options]
    runs = [{name: cost(line, folder) for name, line in commands.items()} for _run in range(RUNS)]
    best = {name: min(run[name] for run in runs) for name in commands}
    for name, (seconds, megabytes) in best.items():
        file = folder / f"{name}.pdf"
        size = f"{page_count(file)} pages, {file.stat().st_size / 1000:.0f} kB"
        print(f"{name:12}{seconds:6.2f} s{megabytes:6.0f} MB   {size}")
    return best


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--domdiv", type=Path, help="domdiv's command; its pages embed pictures")
    domdiv = parser.parse_args().domdiv
    with tempfile.TemporaryDirectory() as folder:
        best = measure(Path(folder), domdiv)
    bars = [
        ("default kit / bare reportlab", best["kit"].seconds / best["floor"].seconds, 2.5),
        ("100 tables / 10 tables", best["100-tables"].seconds / best["10-tables"].seconds, 8),
        ("100 tables, MB", best["100-tables"].megabytes, 200),
    ]
    if domdiv:
        print(f"{'domdiv / default kit':30}{best['domdiv'].seconds / best['kit'].seconds:7.2f}")
    report(bars)


if __name__ == "__main__":
    main()
