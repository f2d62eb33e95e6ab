"""`wprint defaults`."""

from typing import Any

import click

from wprint.cli.printing import duplex_option, given, offset_option, paper_option
from wprint.i18n import _
from wprint.kit.options import offset_text
from wprint.kit.printer import defaults_file, save_defaults, usual_options


@click.command(help=_("Show or save your printer’s settings."))
@paper_option
@duplex_option
@offset_option
@click.option("--reset", is_flag=True, help=_("Forget the saved settings."))
def defaults(reset: bool, **chosen: Any) -> None:
    if reset:
        defaults_file().unlink(missing_ok=True)
    if settings := given(chosen):
        save_defaults(**settings)
        click.echo(_("Saved in {path}.", path=defaults_file()))
    usual = usual_options()
    offset = offset_text(usual.back_offset)
    flags = f"--paper {usual.paper} --duplex {usual.duplex} --back-offset {offset}"
    click.echo(_("Unless you say otherwise, kits are made with {options}", options=flags))
