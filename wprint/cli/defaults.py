"""`wprint defaults`."""

from typing import Any

import click

from wprint.cli.printing import flags, given
from wprint.i18n import _
from wprint.kit.options import KIT_OPTIONS
from wprint.kit.printer import SAVED, defaults_file, save_defaults, usual_options


@click.command(help=_("Show or save your printer’s settings."))
@flags(*SAVED)
@click.option("--reset", is_flag=True, help=_("Forget the saved settings."))
def defaults(reset: bool, **chosen: Any) -> None:
    if reset:
        defaults_file().unlink(missing_ok=True)
    if settings := given(chosen):
        save_defaults(**settings)
        click.echo(_("Saved in {path}.", path=defaults_file()))
    usual = usual_options()
    words = (word for name in SAVED for word in KIT_OPTIONS[name].arguments(getattr(usual, name)))
    click.echo(_("Unless you say otherwise, kits are made with {options}", options=" ".join(words)))
