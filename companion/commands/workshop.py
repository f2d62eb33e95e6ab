"""`wprint workshop`."""

import json
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import BinaryIO

import click

from companion.commands.data import data_option, open_database
from companion.commands.encoding import encoding_option
from companion.commands.serve import site_address
from companion.services.library import GameLibrary
from companion.services.tables import Tables
from companion.services.workshops.create import draft_workshop, store_workshop
from companion.store.database import FILE_NAME
from wprint import catalogue
from wprint.cli.printing import output_option, print_options, progress_bar
from wprint.decoding import UnclearEncoding
from wprint.errors import WprintError
from wprint.files import write_file
from wprint.i18n import _, ngettext
from wprint.kit.options import PrintOptions
from wprint.workshop.party import Party, form_parties
from wprint.workshop.printable import unprintable_remarks
from wprint.workshop.roster.columns import AmbiguousNameColumn
from wprint.workshop.roster.reader import Roster, read_list
from wprint.workshop.roster.rows import MOST_BYTES


@click.command(
    short_help=_("Seat a list of people, and print all that their tables need."),
    help=_(
        "Seat a list of people, store their tables, and write one PDF with all that they need. "
        "ROSTER is a spreadsheet, Word, CSV or text file, or - to read what is typed or piped in."
    ),
)
@click.argument("roster", type=click.File("rb"))
@click.option(
    "--game",
    required=True,
    metavar="GAME",
    help=_("One that “wprint games” lists, or a .toml game file."),
)
@output_option("wprint-workshop.pdf")
@data_option
@click.option("--table-size", type=int, metavar="N", help=_("The most players at a table."))
@click.option("--shuffle", is_flag=True, help=_("Seat people at random, not in the list’s order."))
@click.option(
    "--name-column",
    metavar="COLUMN",
    help=_("Where the names are: a heading, a number or a letter; B+A joins two."),
)
@encoding_option
@click.option("--dry-run", is_flag=True, help=_("Show the seating, but store and write nothing."))
@click.option("--json", "as_json", is_flag=True, help=_("Print the seating as JSON."))
@print_options
def workshop(
    roster: BinaryIO,
    game: str,
    output: Path,
    data: Path,
    table_size: int | None,
    shuffle: bool,
    name_column: str | None,
    encoding: str | None,
    dry_run: bool,
    as_json: bool,
    printing: PrintOptions,
) -> None:
    _check_address(printing.url)
    listing = _find(game, data)
    people = _read(roster, name_column, encoding, listing)
    chance = random.Random() if shuffle else None
    remarks = list(people.remarks)
    try:
        parties = form_parties(
            people, listing, printing.lang, table_size=table_size, shuffle=chance
        )
    except WprintError as error:  # those who were left out may be why the rest cannot be seated
        raise WprintError(" ".join([str(error), *people.remarks])) from None
    if dry_run:
        texts = [printing.title, *(text for p in parties for text in (p.label, *p.shown_names))]
        remarks += unprintable_remarks(texts, printing.fonts, in_terminal=True)
        outcome = _("Nothing was stored or written. Leave out --dry-run to make the pack.")
    else:
        outcome = _make(parties, printing, output, data)
    if as_json:
        click.echo(json.dumps({"tables": [*map(_as_json, parties)]}))
        for remark in remarks:
            click.echo(remark, err=True)
    else:
        click.echo("\n".join([*_seating(parties), *remarks, outcome]))


def _check_address(url: str) -> None:
    """Refuse a `--url` that has a path, since each card adds its own."""
    context = click.get_current_context()
    option = next(option for option in context.command.params if option.name == "url")
    try:
        site_address(context, option, url or None)
    except click.BadParameter as error:
        raise click.BadParameter(error.message, context, option) from None


def _find(game: str, data: Path) -> catalogue.Listing:
    """Find a built-in, file or added game, without making a data folder for it."""
    is_plain = catalogue.built_in(game.lower()) or catalogue.names_a_file(game)
    if is_plain or not (data / FILE_NAME).exists():
        return catalogue.find(game)
    return GameLibrary(open_database(data)).find(game.lower())


def _read(
    file: BinaryIO, name_column: str | None, encoding: str | None, game: catalogue.Listing
) -> Roster:
    data = file.read(MOST_BYTES + 1)
    try:
        return read_list(data, name_column or "", encoding or "", game.keeper_title or "").roster()
    except UnclearEncoding as error:
        hint = _("Say which with --encoding.")
        raise WprintError(f"{error} {hint}") from None
    except AmbiguousNameColumn as error:
        hint = _("Say which with --name-column.")
        raise WprintError(f"{error} {hint}") from None


def _make(parties: Sequence[Party], printing: PrintOptions, output: Path, data: Path) -> str:
    from wprint.workshop.pack import make_pack

    tables = Tables(open_database(data))
    drafts = draft_workshop(tables, parties, printing)
    with progress_bar() as progress:
        pack = make_pack(parties, printing, progress=progress)
    store_workshop(tables, drafts, printing, deliver=lambda: write_file(output, pack.pdf))
    wrote = _("Wrote {path}: {summary}", path=output, summary=pack.summary)
    return "\n".join([wrote, _("The tables are stored. On the day, run “wprint serve”.")])


def _seating(parties: Sequence[Party]) -> Iterator[str]:
    people = ngettext("{count} person", "{count} people", sum(len(p.members) for p in parties))
    tables = ngettext("{count} table", "{count} tables", len(parties))
    yield f"{parties[0].game.title} · {people} · {tables}"
    width = max(len(party.label) for party in parties)
    for party in parties:
        names = (
            f"{member.name} ({role})" if (role := party.role(place)) else member.name
            for place, member in enumerate(party.members)
        )
        yield "  ".join(
            ["", party.label.ljust(width), *filter(None, [party.code]), ", ".join(names)]
        )


def _as_json(party: Party) -> dict[str, object]:
    return {
        **({"code": party.code} if party.code else {}),
        "game": party.game.id,
        "keeper": party.keeper,
        "players": party.players,
        "scribes": party.scribes,
    }
