"""`--encoding`, for the commands that read a file that someone saved."""

import click

from wprint.i18n import _

encoding_option = click.option(
    "--encoding",
    metavar="NAME",
    help=_("The encoding of a text file that is not Unicode, such as cp1250."),
)
