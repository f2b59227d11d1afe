"""The options with which every `generate` command says what to write."""

from collections.abc import Callable, Sequence
from dataclasses import fields
from functools import wraps
from typing import Any, NamedTuple

import click

from wordwalk.export import handouts
from wordwalk.export.handouts import Handout
from wordwalk.export.print.paper import paper_size
from wordwalk.files import require_writable, write_together
from wordwalk.limits import MAX_MADE_PUZZLES
from wordwalk.made.instructions import BANKS
from wordwalk.made.language import LANGUAGES
from wordwalk.readers.files.text import read_content
from wordwalk_cli import options
from wordwalk_cli.files import FILE, given_files, one_from_stdin, require_not_an_input
from wordwalk_cli.output import note

Decorator = Callable[[Callable[..., None]], Callable[..., None]]


class Output(NamedTuple):
    handout: Handout
    names: list[str]

    def write(self, contents: list[bytes]) -> None:
        write_together(dict(zip(self.names, contents, strict=True)))
        if len(self.names) > 1:
            note(f"wrote {self.names[0]} to {self.names[-1]}")


def made_to_order(formats: Sequence[str], also_uses: Sequence[str] = ()) -> Decorator:
    """Give a command the options of a batch, and the `output` that it is to write, if any.

    It `also_uses` some of a file's options when it writes none.
    """

    def decorate(make: Callable[..., None]) -> Callable[..., None]:
        @click.option("--seed", type=int, metavar="N", help="The same seed gives the same puzzle.")
        @click.option(
            "--number",
            type=click.IntRange(1, MAX_MADE_PUZZLES),
            default=1,
            metavar="N",
            help="Make N different puzzles" + (" of each theme." if formats == ("pdf",) else "."),
        )
        @click.option(
            "-o", "--output", type=FILE, metavar="FILE", help=f"Write .{', .'.join(formats)}."
        )
        @click.option("--title", help="The title to print.")
        @click.option(
            "--paper",
            default="a4",
            metavar="SIZE",
            help="a4 (default), letter, 6x9 in inches, or 148x210mm.",
        )
        @click.option(
            "--large-print", is_flag=True, help="No type under 16 points, but in the keys."
        )
        @click.option(
            "--language",
            type=click.Choice(LANGUAGES, case_sensitive=False),
            default="en",
            help="Of all that is printed or played. Default en.",
        )
        @click.option("--instructions", metavar="TEXT", help="In place of ours; '' for none.")
        @click.option("--keys-only", is_flag=True, help="A PDF of the keys alone.")
        @click.option("--no-keys", is_flag=True, help="A PDF without the keys.")
        @options.font
        @options.page
        @options.timeout
        @options.as_json
        @wraps(make)
        def run(output: str | None, **given: Any) -> None:
            one_from_stdin(*given_files())
            look = {f.name: given.pop(f.name) for f in fields(Handout) if f.name in given}
            paper_size(look["paper"])
            if "front" in look:
                look["front"] = read_content(look["front"], note) if look["front"] else ""
            format = output and output != "-" and handouts.format_among(output, formats)
            if look.get("bank", "") is None:  # JSON always has the words.
                look["bank"] = "none" if format and format != "json" else "words"
            if look.get("key") and format not in handouts.PICTURES:
                raise click.UsageError("--key is for a picture; add -o with a .png or .svg file")
            if not (output and format):
                _tell_of_file_options({n: look[n] for n in look if n not in also_uses})
                return make(output=None, **given)
            names = handouts.file_names(output, format, given["number"])
            for name in names:  # A bad name is refused before any searching.
                require_writable(name)
                require_not_an_input(name)
            (handout := Handout(format, **look)).check_options(note)
            return make(output=Output(handout, names), **given)

        return run

    return decorate


def _tell_of_file_options(look: dict[str, Any]) -> None:
    usual = {field.name: field.default for field in fields(Handout)}
    if unused := [name for name in look if look[name] != usual[name]]:
        flags = " and ".join(f"--{name.replace('_', '-')}" for name in unused)
        note(f"{flags} {'change' if unused[1:] else 'changes'} only a file; add -o FILE")


def picture_options(make: Callable[..., None]) -> Callable[..., None]:
    make = click.option(
        "--dpi",
        type=click.IntRange(handouts.FEWEST_DPI, handouts.MOST_DPI),
        metavar="N",
        help=f"Of a .png. Default 180, or {handouts.BARE_DPI} with --bare.",
    )(make)
    make = click.option("--bare", is_flag=True, help="A .png or .svg of the letters alone.")(make)
    return click.option("--key", is_flag=True, help="Draw the key in a .png or .svg.")(make)


def keys_per_page(usual: int) -> Decorator:
    choices = click.Choice(handouts.KEYS_PER_PAGE)
    return click.option("--keys-per-page", type=choices, help=f"In a PDF. Default {usual}.")


def bank(usual: str | None) -> Decorator:
    """Without a usual one, a sheet lists nothing."""
    choices, told = click.Choice(BANKS, case_sensitive=False), f"Default {usual or 'none'}."
    return click.option("--bank", type=choices, default=usual, help=f"What a sheet lists. {told}")
