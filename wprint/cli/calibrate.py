"""`wprint calibrate`."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from wprint.cli.printing import flags, given, output_option
from wprint.files import write_file
from wprint.i18n import _
from wprint.kit.job import make_calibration
from wprint.kit.printer import usual_options


@click.command(help=_("Write a test sheet for two-sided printing."))
@output_option("wprint-calibration.pdf")
@flags("paper", "back_offset", "lang")
def calibrate(output: Path, **chosen: Any) -> None:
    # A saved offset is left out, so that the sheet reads the whole correction.
    options = replace(replace(usual_options(), back_offset=(0, 0)), **given(chosen))
    write_file(output, make_calibration(options))
    click.echo(
        _(
            "Wrote {path}. Print it on both sides of one sheet, then hold it to a light.",
            path=output,
        )
    )
