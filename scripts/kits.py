"""Writes the ready-made kits in kits/. Run it whenever what is printed changes.

./run python scripts/kits.py
"""

from pathlib import Path

from wprint import KitOptions, make_kit
from wprint.catalogue import PRINTABLE
from wprint.files import write_file
from wprint.i18n import languages
from wprint.kit.options import DEFAULT_GAMES
from wprint.paper.geometry import PaperName

FOLDER = Path(__file__).resolve().parent.parent / "kits"
PAPERS: tuple[PaperName, ...] = ("a4", "letter")
KITS = {
    f"{'' if lang == 'en' else f'{lang}/'}{game}{'-quick' * quick}-{paper}.pdf": KitOptions(
        games=(game,), quick=quick, paper=paper, lang=lang
    )
    for lang in languages()
    for game in PRINTABLE
    for quick in ((True, False) if game in DEFAULT_GAMES else (False,))
    for paper in PAPERS
}


def main() -> None:
    for name, options in KITS.items():
        kit = make_kit(options)
        (FOLDER / name).parent.mkdir(exist_ok=True)
        write_file(FOLDER / name, kit.pdf)
        print(f"{name}: {kit.summary}")


if __name__ == "__main__":
    main()
