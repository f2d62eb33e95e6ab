"""`wprint kit`."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from wprint.cli.printing import given, output_option, print_options, progress_bar
from wprint.files import write_file
from wprint.i18n import _
from wprint.kit.job import make_kit
from wprint.kit.options import KitOptions, PrintOptions


@click.command(
    short_help=_("Write a printable kit as a PDF."),
    help=_(
        "Write a printable kit as a PDF. GAME is rule, weid, bloc, tomb, generique or a .toml "
        "game file; by default, both rule and weid."
    ),
)
@click.argument("games", metavar="[GAME]...", nargs=-1)
@output_option("wprint-kit.pdf")
@click.option("--players", type=int, metavar="N", help=_("At each table; the Rule Game’s is 6."))
@click.option("--names", metavar='"A, B, C"', help=_("The players, clockwise."))
@click.option("--keeper", metavar="NAME", help=_("The croupier, or whoever runs the table."))
@click.option("--tables", type=int, metavar="N", help=_("That many of everything."))
@print_options
@click.option("--chips", type=int, metavar="N", help=_("The Rule Game: chips for each player."))
@click.option("--turn-seconds", type=int, metavar="N", help=_("The Rule Game: time to propose."))
@click.option("--battle-seconds", type=int, metavar="N", help=_("The Rule Game: time to answer."))
@click.option("--markers", type=int, metavar="N", help=_("*weid-: play with 32 markers, or 40."))
def kit(output: Path, printing: PrintOptions, **chosen: Any) -> None:
    options = KitOptions(**asdict(printing), **given(chosen))
    with progress_bar() as progress:
        made = make_kit(options, progress=progress)
    write_file(output, made.pdf)
    click.echo(_("Wrote {path}: {summary}", path=output, summary=made.summary))
