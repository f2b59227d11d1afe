import re
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

import click

from wordwalk.errors import quoted
from wordwalk.export import handouts
from wordwalk.export.handouts import Handout
from wordwalk.files import require_writable, write_together
from wordwalk.make.grid import LEVELS, generate_grids, rule_for
from wordwalk.make.levels import BOARD_LEVELS, answers_at
from wordwalk.make.outline import SHAPES
from wordwalk.readers.mask import read_mask
from wordwalk.report import shapes
from wordwalk.words.wordlist import as_word_list
from wordwalk_cli import board_options, options
from wordwalk_cli.board_options import WordChoice
from wordwalk_cli.exits import Command
from wordwalk_cli.files import FILE, given_files, one_from_stdin, require_not_an_input
from wordwalk_cli.output import note, on_terminal, say, say_all, say_json
from wordwalk_cli.terminal import board_lines

Save = Callable[[Callable[[Handout], list[bytes]]], None]

MOST_PUZZLES = 1000


@click.group("generate")
def command() -> None:
    """Make a new puzzle.

    \b
    Examples:
      wordwalk generate grid otter badger heron -o animals.pdf
      wordwalk generate board --include snowflake --level hard
    """


def _made_to_order(formats: Sequence[str]) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Give a command the options of a batch, and `save` if it is to write files."""

    def decorate(make: Callable[..., None]) -> Callable[..., None]:
        @click.option("--seed", type=int, metavar="N", help="The same seed gives the same puzzle.")
        @click.option(
            "--number",
            type=click.IntRange(1, MOST_PUZZLES),
            default=1,
            metavar="N",
            help="Make N different puzzles.",
        )
        @click.option(
            "-o", "--output", type=FILE, metavar="FILE", help=f"Write .{', .'.join(formats)}."
        )
        @click.option("--title", help="The title of a sheet.")
        @click.option(
            "--paper",
            type=click.Choice(handouts.PAPERS, case_sensitive=False),
            default="a4",
            help="Default a4.",
        )
        @options.font
        @options.page
        @click.option("--key", is_flag=True, help="Draw the key in a .png or .svg.")
        @options.timeout
        @options.as_json
        @wraps(make)
        def run(
            output: str | None,
            title: str | None,
            paper: str,
            font: str | None,
            key: bool,
            **rest: Any,
        ) -> None:
            one_from_stdin(*given_files())
            format = output and output != "-" and handouts.format_among(output, formats)
            if key and format not in handouts.PICTURES:
                raise click.UsageError("--key is for a picture; add -o with a .png or .svg file")
            if not (output and format):
                return make(save=None, **rest)
            names = handouts.file_names(output, format, rest["number"])
            for name in names:  # A bad name is refused before any searching.
                require_writable(name)
                require_not_an_input(name)
            handout = Handout(format, title, paper, font, key)

            def save(contents: Callable[[Handout], list[bytes]]) -> None:
                write_together(dict(zip(names, contents(handout), strict=True)))
                if len(names) > 1:
                    note(f"wrote {names[0]} to {names[-1]}")

            return make(save=save, **rest)

        return run

    return decorate


def _level(help: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option("--level", type=click.Choice(list(LEVELS), case_sensitive=False), help=help)


@command.command("board", cls=Command)
@board_options.repeated_word("--from", "answer", help="A word of the answer.")
@click.option("--include", metavar="WORD", help="Build around this word; its partner is found.")
@options.words_from("Include one of this file's words in each board.")
@_level("{}, {}, or {} shortest answers.".format(*map(answers_at, BOARD_LEVELS)))
@click.option("--sides", type=int, default=4, metavar="N", help="Default 4.")
@click.option("--side-length", type=int, default=3, metavar="N", help="Default 3.")
@click.option(
    "--max-answers",
    type=options.POSITIVE,
    metavar="N",
    help="At most N answers of the fewest words; 1 means unique.",
)
@board_options.word_choice
@_made_to_order(handouts.BOARD_FORMATS)
def _board(
    include: str | None,
    lists: options.WordsFrom,
    number: int,
    seed: int | None,
    choice: WordChoice,
    save: Save | None,
    as_json: bool,
    **wishes: Any,
) -> None:
    """Make a Letter Boxed board. Only --json and a key show its answer.

    \b
    Examples:
      wordwalk generate board --max-answers 1
      wordwalk generate board --from blowflies --from sumac
      wordwalk generate board --level hard --number 7 -o week.pdf
    """
    from wordwalk.make.board import Wishes  # This loads networkx.
    from wordwalk.make.themes import generate_boards

    options.at_most_one(**{"from": wishes["answer"], "include": include, "words-from": lists.files})
    theme = lists.phrases() if include is None else [include]
    words = choice.added_to(as_word_list(options.load_words(choice.dictionary)))
    wanted = Wishes(words=words, ignore_accents=choice.ignore_accents, **wishes)
    boards = generate_boards(number, theme, seed, note, wanted)
    for word in dict.fromkeys(w for made in boards for w in made.answer if w not in words):
        note(f"{quoted(word)} is not in the word list; to solve its board, add --accept {word}")
    if save:
        save(lambda handout: handout.of_boards(boards))
    for made in boards:
        if as_json:
            say_json(shapes.generated(made))
        elif not save:
            say_all([*board_lines(made.board), ""] if on_terminal() else [])
            say(str(made.board))


def _size(_: click.Context, __: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    if not (found := re.fullmatch(r"\s*([0-9]{1,9})\s*(?:[xX×*,]\s*([0-9]{1,9})\s*)?", text)):
        raise click.BadParameter("give a number, or rows x columns, such as 12x15")
    return int(found[1]), int(found[2] or found[1])


@command.command("grid", cls=Command)
@options.words
@options.words_from("Hide this file's words or phrases.")
@click.option("--size", callback=_size, metavar="N|RxC", help="Default: roomy for the words.")
@_level("East and south; also the eastward diagonals (default); all eight, with near misses.")
@click.option(
    "--rule",
    type=click.Choice(["straight", "boggle"], case_sensitive=False),
    default="straight",
    help="Straight lines (default), or bent paths.",
)
@click.option("--moves", metavar="NAME", help="As for find; overrides the level's directions.")
@options.wrap
@click.option("--shape", type=click.Choice(list(SHAPES), case_sensitive=False), help="The outline.")
@click.option("--mask", type=FILE, metavar="FILE", help="The outline, as a grid with holes.")
@click.option("--lower", is_flag=True, help="Small letters.")
@_made_to_order(handouts.GRID_FORMATS)
def _grid(
    words: tuple[str, ...],
    lists: options.WordsFrom,
    rule: str,
    moves: str | None,
    wrap: bool,
    mask: str | None,
    number: int,
    seed: int | None,
    save: Save | None,
    as_json: bool,
    **wishes: Any,
) -> None:
    """Make a word search. Every word is placed, or the command says why not.

    \b
    Examples:
      wordwalk generate grid otter badger "polar bear" --title Animals -o animals.pdf
      wordwalk generate grid --words-from states.txt --size 20 --level hard
    """
    phrases = [phrase for text in words for phrase in text.split(",") if phrase.strip()]
    phrases += lists.phrases()
    chosen = rule_for(rule, wishes["level"], moves, wrap)
    wishes.update(rule=chosen, mask=mask and read_mask(mask, note))
    puzzles = generate_grids(phrases, number, seed, note, **wishes)
    if save:
        save(lambda handout: handout.of_grids(puzzles))
    for index, puzzle in enumerate(puzzles):
        if as_json:
            say_json(handouts.word_search_fields(puzzle))
        elif not save:
            between = " " * on_terminal()
            rows = (between.join(tile or "." for tile in row) for row in puzzle.grid.rows)
            say_all([*[""] * (index > 0), *rows])
