"""What the commands that print have in common: their options, and a progress bar."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import fields, replace
from functools import partial, wraps
from pathlib import Path
from typing import Any, get_args

import click

from wprint.i18n import _, languages
from wprint.kit.options import PrintOptions
from wprint.kit.printer import usual_options
from wprint.paper.duplex import Duplex
from wprint.paper.geometry import PAPERS
from wprint.pieces.names import GlyphSize, Kind

Command = Callable[..., Any]
_LONG_JOB = 200  # pages


def _offset(_context: click.Context, _option: click.Parameter, text: str | None) -> object:
    if text is None:
        return None
    try:
        right, up = map(float, text.replace("−", "-").split(","))
    except ValueError:
        raise click.BadParameter(_("Give two lengths in millimetres, such as 1.5,-2.")) from None
    return right, up


def _one_of(choices: Any) -> click.Choice[str]:
    return click.Choice(list(choices), case_sensitive=False)


paper_option = click.option(
    "--paper", type=_one_of(PAPERS), help=_("By default, the paper of your country.")
)
duplex_option = click.option(
    "--duplex",
    type=_one_of(get_args(Duplex)),
    help=_("Print the backs of Glyph sheets: the edge that your printer flips on, or by hand."),
)
offset_option = click.option(
    "--back-offset",
    metavar="X,Y",
    callback=_offset,
    help=_("Move backs right and up, in millimetres. “wprint calibrate” finds the numbers."),
)
lang_option = click.option(
    "--lang", type=_one_of(languages()), help=_("By default, your system’s language.")
)
font_option = click.option(
    "--font",
    "fonts",
    multiple=True,
    metavar="FILE",
    type=click.Path(path_type=Path),
    help=_("A font for names in other scripts; repeatable."),
)
file_option = partial(
    click.option, "-o", "--output", metavar="FILE", type=click.Path(path_type=Path, readable=False)
)

_OPTIONS = (
    click.option(
        "--only",
        multiple=True,
        metavar="PIECE",
        type=_one_of(get_args(Kind)),
        help=_("Just this piece; repeatable: {pieces}.", pieces=", ".join(get_args(Kind))),
    ),
    click.option("--title", help=_("Your event’s name, for the cover, tents and scoresheets.")),
    click.option("--url", metavar="URL", help=_("The companion’s address, for join cards.")),
    paper_option,
    click.option(
        "--size", type=_one_of(get_args(GlyphSize)), help=_("Glyph sheets of 95, 130 or 190 mm.")
    ),
    duplex_option,
    offset_option,
    click.option("--mono", is_flag=True, help=_("Black ink only.")),
    click.option("--round-chips", is_flag=True, help=_("Chips and markers for a 25 mm punch.")),
    font_option,
    lang_option,
)


def output_option(default: str) -> Callable[[Command], Command]:
    return file_option(
        default=default,
        help=_("Where to write the PDF; by default {name}.", name=default),
    )


def print_options(command: Command) -> Command:
    """Add the options of `PrintOptions`, and pass them to the command as one, `printing`."""

    @wraps(command)
    def with_printing(*args: Any, **kwargs: Any) -> Any:
        chosen = {field.name: kwargs.pop(field.name) for field in fields(PrintOptions)}
        return command(*args, printing=replace(usual_options(), **given(chosen)), **kwargs)

    decorated: Command = with_printing
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated


def given(values: dict[str, Any]) -> dict[str, Any]:
    """Those that are on the command line."""
    return {name: value for name, value in values.items() if value is not None}


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """A `progress` for making a kit. It shows a bar for a long job, and only in a terminal."""
    with ExitStack() as stack:
        bar: Any = None

        def progress(done: int, pages: int) -> None:
            nonlocal bar
            if done == 1 and pages >= _LONG_JOB and sys.stderr.isatty():
                bar = stack.enter_context(click.progressbar(length=pages, file=sys.stderr))
            if bar:
                bar.update(1)

        yield progress
