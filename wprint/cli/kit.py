"""`wprint kit`."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from wprint.cli.garbage import no_garbage_collection
from wprint.cli.printing import flags, given, output_option, progress_bar
from wprint.files import write_file
from wprint.i18n import _
from wprint.kit.job import make_kit
from wprint.kit.options import KIT_OPTIONS, KitOptions
from wprint.kit.printer import usual_options


@click.command(
    short_help=_("Write a printable kit as a PDF."),
    help=_(
        "Write a printable kit as a PDF. GAME is rule, weid, bloc, tomb, generique or a .toml "
        "game file; by default, both rule and weid."
    ),
)
@click.argument("games", metavar="[GAME]...", nargs=-1)
@output_option("wprint-kit.pdf")
@flags(*KIT_OPTIONS)
def kit(output: Path, **chosen: Any) -> None:
    options = KitOptions(**asdict(usual_options()) | given(chosen))
    with no_garbage_collection(), progress_bar() as progress:
        made = make_kit(options, progress=progress)
    write_file(output, made.pdf)
    click.echo(_("Wrote {path}: {summary}", path=output, summary=made.summary))
