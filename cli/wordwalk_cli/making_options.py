"""The options of the `generate` commands, which are built from the library's declarations."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import fields
from functools import wraps
from typing import Any, NamedTuple

import click

from wordwalk.content.puzzles import Fields
from wordwalk.export.handouts import PICTURES, Handout, file_names
from wordwalk.files import format_of, write_together
from wordwalk.limits import MAX_MADE_PUZZLES
from wordwalk.make.seeds import seed_or_any
from wordwalk.options import Options, flag_of
from wordwalk.readers.files.text import read_content
from wordwalk.readers.grids.mask import read_mask
from wordwalk.readers.to_find import read_phrases
from wordwalk.readers.typed import typed_size
from wordwalk_cli import options
from wordwalk_cli.files import FILE, given_files, one_from_stdin, require_good_output
from wordwalk_cli.options import Decorator, Function, any_case_of, file_option, number_option
from wordwalk_cli.output import note

# The library takes the contents of these options' files.
_READERS: dict[str, Callable[..., object]] = {
    "mask": read_mask,
    "avoid": read_phrases,
    "front": read_content,
}


class Output(NamedTuple):
    """The files that a command is to write, and how."""

    handout: Handout
    names: list[str]

    def write(self, contents: list[bytes]) -> None:
        write_together(dict(zip(self.names, contents, strict=True)))
        if len(self.names) > 1:
            note(f"wrote {self.names[0]} to {self.names[-1]}")


def making(
    kind: type[Options], formats: Sequence[str], but: Collection[str], bank: str = "words"
) -> Decorator:
    """Give a command the options of `kind`, of a batch, and of a `Handout` `but` for some.

    The command is passed the puzzle's options as `asked`, and an `output` if it is to write files.
    `bank` is what its sheets list by default.
    """

    def decorate(make: Function) -> Function:
        @options.section("The puzzle")
        @_declared_by(kind)
        @options.section("Making and writing")
        @number_option("--seed", type=int, help="The same seed gives the same puzzle.")
        @number_option(
            "--number",
            type=click.IntRange(1, MAX_MADE_PUZZLES),
            default=1,
            help="Make N different puzzles; in a book, N for each theme.",
        )
        @file_option("-o", "--output", help=f"Write .{', .'.join(formats)}.")
        @options.timeout
        @options.as_json
        @_declared_by(Handout, but)
        @wraps(make)
        def run(output: str | None, **given: Any) -> Any:
            one_from_stdin(*given_files())
            given |= {
                name: read(given[name], note) for name, read in _READERS.items() if given.get(name)
            }
            look = _taken_by(Handout, given)
            asked = _taken_by(kind, given)
            for one in (*fields(Handout), *fields(kind)):
                given.pop(one.name, None)
            format = format_of(output, formats) if output and output != "-" else None
            if look.get("key") and format not in PICTURES:
                raise click.UsageError("--key is for a picture; add -o with a .png or .svg file")
            if not (output and format):
                Handout(**look)  # A bad value is refused even so.
                _tell_of_unused(
                    look.keys() - asked.keys() - ({"title"} if "spangram" in given else set())
                )
                return make(asked=kind(**asked), output=None, **given)
            names = file_names(output, format, given["number"])
            for name in names:  # A bad name is refused before any searching.
                require_good_output(name)
            handout = Handout(format=format, bank=look.pop("bank", bank), **look)
            if (seed := given.pop("seed")) is None and handout.has_only_keys:
                raise click.UsageError(
                    "keys alone need their puzzles' --seed, or they would be of other puzzles; "
                    "it was shown when the puzzles were written"
                )
            handout.check_options(look, note)
            used = seed_or_any(seed)
            make(asked=kind(**asked), output=Output(handout, names), seed=used, **given)
            if seed is None:
                note(f"to make the same again, or its key, add --seed {used} to the same options")
            return None

        return run

    return decorate


def _declared_by(kind: type[Options], but: Collection[str] = ()) -> Decorator:
    """Give a command a click option for each one that `kind` offers. None has a default here."""

    def decorate(command: Function) -> Function:
        for one in reversed([one for one in kind.offered() if one.name not in but]):
            facts = one.metadata
            metavar = facts["metavar"]
            takes = {"N": int, "FILE": FILE, "N|RxC": typed_size}.get(metavar)
            if "choices" in facts:
                takes = any_case_of(facts["choices"])
            is_plain = one.default and isinstance(one.default, str | int) and one.name != "bank"
            command = click.option(
                flag_of(one.name),
                type=takes,
                is_flag=one.default is False,
                metavar=metavar,
                help=facts["help"] + (f" Default {one.default}." if is_plain else ""),
            )(command)
            if "section" in facts:
                options.section(facts["section"])(command)
        return command

    return decorate


def _taken_by(kind: type[Options], given: Fields) -> Fields:
    """Return the options that were given, of those that are fields of `kind`."""
    values = {one.name: given.get(one.name) for one in fields(kind)}
    return {name: v for name, v in values.items() if v is not None and v is not False}


def _tell_of_unused(names: Collection[str]) -> None:
    if flags := sorted(map(flag_of, names)):
        verb = "change" if flags[1:] else "changes"
        note(f"{' and '.join(flags)} {verb} only a file; add -o FILE")
