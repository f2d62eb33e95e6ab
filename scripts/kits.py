"""Writes the ready-made kits in kits/. Run it whenever what is printed changes.

./run python scripts/kits.py
"""

from pathlib import Path

from wprint import KitOptions, make_kit
from wprint.catalogue import PRINTABLE
from wprint.files import write_file

FOLDER = Path(__file__).resolve().parent.parent / "kits"
KITS = {
    f"{game}-{options.paper}.pdf": options
    for game in PRINTABLE
    for options in (KitOptions(games=(game,)), KitOptions(games=(game,), paper="letter"))
}


def main() -> None:
    for name, options in KITS.items():
        kit = make_kit(options)
        write_file(FOLDER / name, kit.pdf)
        print(f"{name}: {kit.summary}")


if __name__ == "__main__":
    main()
