"""The data folder, which every command of the companion shares."""

from pathlib import Path

import click
import platformdirs

from companion.store.database import Database
from wprint.i18n import _

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    default=lambda: platformdirs.user_data_path("wprint", appauthor=False),
    metavar="DIR",
    help=_("Where tables are kept. By default, your own data folder."),
)


def open_database(folder: Path) -> Database:
    """Open until the command ends."""
    database = Database(folder)
    click.get_current_context().call_on_close(database.close)
    return database
