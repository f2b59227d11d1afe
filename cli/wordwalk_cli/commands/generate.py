import re
from collections.abc import Callable, Sequence
from dataclasses import fields
from functools import wraps
from typing import Any

import click

from wordwalk.errors import quoted
from wordwalk.export import handouts
from wordwalk.made.puzzles import MadeGrid
from wordwalk.made.text_formats import row_texts, saved_day_fields, word_search_fields
from wordwalk.make.boards.levels import BOARD_LEVELS, answers_at
from wordwalk.make.word_search.generate import LEVELS, GridWishes, Maker
from wordwalk.make.word_search.outline import SHAPES
from wordwalk.readers.grids.mask import read_mask
from wordwalk.report import shapes
from wordwalk.words.wordlist import as_word_list
from wordwalk_cli import board_options, options
from wordwalk_cli.board_options import WordChoice
from wordwalk_cli.exits import Command
from wordwalk_cli.files import FILE
from wordwalk_cli.handout_options import (
    Decorator,
    Output,
    bank,
    keys_per_page,
    made_to_order,
    picture_options,
)
from wordwalk_cli.output import note, on_terminal, say, say_all, say_json
from wordwalk_cli.terminal import board_lines


@click.group("generate")
def command() -> None:
    """Make a new puzzle.

    \b
    Examples:
      wordwalk generate grid otter badger heron -o animals.pdf
      wordwalk generate board --include snowflake --level hard
      wordwalk generate book themes.xlsx --paper 6x9 -o book.pdf
      wordwalk generate strands pear lemon --spangram "fruit bowl" --size 6x3
    """


def _level(help: str) -> Decorator:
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
@picture_options
@made_to_order(handouts.BOARD_FORMATS)
def _board(
    include: str | None,
    lists: options.WordsFrom,
    number: int,
    seed: int | None,
    choice: WordChoice,
    output: Output | None,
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
    from wordwalk.make.boards.generate import BoardWishes  # This loads networkx.
    from wordwalk.make.boards.themes import generate_boards

    options.at_most_one(**{"from": wishes["answer"], "include": include, "words-from": lists.files})
    theme = lists.phrases() if include is None else [include]
    words = choice.added_to(as_word_list(options.load_words(choice.dictionary)))
    wanted = BoardWishes(words=words, ignore_accents=choice.ignore_accents, **wishes)
    boards = generate_boards(number, theme, seed, note, wanted)
    for word in dict.fromkeys(w for made in boards for w in made.answer if w not in words):
        note(f"{quoted(word)} is not in the word list; to solve its board, add --accept {word}")
    if output:
        output.write(output.handout.of_boards(boards, words))
    for made in boards:
        if as_json:
            say_json(shapes.generated(made))
        elif not output:
            say_all([*board_lines(made.board), ""] if on_terminal() else [])
            say(str(made.board))


def _size(_: click.Context, __: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    if not (found := re.fullmatch(r"\s*([0-9]{1,9})\s*(?:[xX×*,]\s*([0-9]{1,9})\s*)?", text)):
        raise click.BadParameter("give a number, or rows x columns, such as 12x15")
    return int(found[1]), int(found[2] or found[1])


def _word_search_options(make: Callable[..., None]) -> Callable[..., None]:
    """The command gets them as `wishes`, all but `--bank`."""

    @click.option("--size", callback=_size, metavar="N|RxC", help="Default: roomy for the words.")
    @_level("Onward and down; also the onward diagonals (default); all eight, with near misses.")
    @click.option(
        "--rule",
        type=click.Choice(["straight", "boggle"], case_sensitive=False),
        default="straight",
        help="Straight lines (default), or bent paths.",
    )
    @click.option("--moves", metavar="NAME", help="As for find; overrides the level's directions.")
    @options.wrap
    @click.option(
        "--shape", type=click.Choice(list(SHAPES), case_sensitive=False), help="The outline."
    )
    @click.option("--mask", type=FILE, metavar="FILE", help="The outline, as a grid with holes.")
    @click.option(
        "--pick",
        type=options.POSITIVE,
        metavar="N",
        help="Hide N of the words, chosen by the seed.",
    )
    @click.option("--lower", is_flag=True, help="Small letters.")
    @click.option("--message", default="", metavar="TEXT", help="Spell this in the unused cells.")
    @click.option("--ignore-accents", is_flag=True, help="Plain letters in the grid: é as e.")
    @click.option("--avoid", type=FILE, metavar="FILE", help="More words that no filler may spell.")
    @wraps(make)
    def run(mask: str | None, avoid: str | None, **given: Any) -> None:
        wanted = {f.name: given.pop(f.name) for f in fields(GridWishes) if f.name in given}
        wanted["language"] = click.get_current_context().params["language"]
        if avoid:
            from wordwalk.readers.to_find import read_phrases

            wanted["avoid"] = tuple(read_phrases(avoid, note))
        return make(
            wishes=GridWishes(mask=read_mask(mask, note) if mask else None, **wanted), **given
        )

    return run


@command.command("grid", cls=Command)
@options.words
@options.words_from("Hide this file's words or phrases.")
@options.column("--clue-column", "clues")
@bank("words")
@picture_options
@keys_per_page(1)
@made_to_order(handouts.GRID_FORMATS, also_uses=["language"])
@_word_search_options
def _grid(
    words: tuple[str, ...],
    lists: options.WordsFrom,
    wishes: GridWishes,
    number: int,
    seed: int | None,
    output: Output | None,
    as_json: bool,
) -> None:
    """Make a word search. Every word is placed, or the command says why not.

    \b
    Examples:
      wordwalk generate grid otter badger "polar bear" --title Animals -o animals.pdf
      wordwalk generate grid --words-from terms.csv --bank clues -o terms.html
      wordwalk generate grid delta canyon glacier --message "Well done!"
    """
    entries = _entries(words, lists)
    maker = Maker(entries, wishes)
    if output:
        output.handout.check_clues(entries, note)
    puzzles = maker.batch(number, seed, note)
    if output:
        output.write(output.handout.of_grids(puzzles, note))
    _show([(None, puzzle) for puzzle in puzzles], output, as_json)


@command.command("book", cls=Command)
@click.argument("table", type=FILE)
@options.column("--column", "words")
@options.column("--clue-column", "clues")
@options.column("--theme-column", "themes")
@click.option("--subtitle", default="", metavar="TEXT", help="For the title page.")
@click.option("--author", default="", metavar="NAME", help="For the title page.")
@click.option("--front", type=FILE, metavar="FILE", help="Text for the page behind the title.")
@keys_per_page(handouts.BOOK_KEYS)
@bank("words")
@made_to_order(("pdf",), also_uses=["language"])
@_word_search_options
def _book(
    table: str,
    column: str | None,
    clue_column: str | None,
    theme_column: str | None,
    wishes: GridWishes,
    number: int,
    seed: int | None,
    output: Output | None,
    as_json: bool,
) -> None:
    """Make a book of word searches, with the keys at the back.

    TABLE has the columns 'theme' and 'word', and perhaps 'clue' and 'seed'; or else a column or a
    tab for each theme.

    \b
    Example:
      wordwalk generate book themes.xlsx --title Nature --paper 6x9 -o nature.pdf
    """
    from wordwalk.make.word_search.book import generate_book
    from wordwalk.readers.lists.table import Asked
    from wordwalk.readers.themes import all_clues, read_themes

    themes = read_themes(table, note, Asked(column, clue_column, theme_column))
    if output:
        output.handout.check_clues(all_clues(themes), note)
    book = generate_book(themes, number, seed, note, wishes)
    if output:
        output.write(output.handout.of_book(book, note))
    _show(book, output, as_json)


@command.command("strands", cls=Command)
@options.words
@click.option("--spangram", required=True, metavar="TEXT", help="The word that names the theme.")
@options.words_from("Use this file's words.")
@click.option("--size", callback=_size, metavar="RxC", help="Default 8x6.")
@bank(None)
@picture_options
@keys_per_page(1)
@made_to_order(handouts.STRANDS_FORMATS, also_uses=["title"])
def _strands(
    words: tuple[str, ...],
    spangram: str,
    lists: options.WordsFrom,
    size: tuple[int, int] | None,
    number: int,
    seed: int | None,
    timeout: float,
    output: Output | None,
    as_json: bool,
) -> None:
    """Make a Strands board. The letters must just fill it. --title is the theme's clue.

    \b
    Example:
      wordwalk generate strands cello clarinet flute trombone trumpet violin \\
        --spangram orchestra --title "In the pit" -o music.pdf
    """
    from wordwalk.make.strands.generate import StrandsMaker
    from wordwalk.strands.constraints import DAILY_SIZE

    given, entries = click.get_current_context().params, _entries(words, lists)
    maker = StrandsMaker(entries, spangram, size or DAILY_SIZE, given["language"], timeout)
    if output:
        output.handout.check_clues(entries, note)
    boards = maker.batch(number, seed, note)
    if output:
        output.write(output.handout.of_grids(boards, note))
    if not as_json:
        _show([(None, made) for made in boards], output, as_json)
    for made in boards if as_json else ():
        say_json(saved_day_fields(made, given["title"] or ""))


def _entries(words: Sequence[str], lists: options.WordsFrom) -> dict[str, str]:
    """Each with its clue, if it has one."""
    typed = {phrase: "" for text in words for phrase in text.split(",") if phrase.strip()}
    return typed | lists.clues()


def _show(
    puzzles: Sequence[tuple[str | None, MadeGrid]], output: Output | None, as_json: bool
) -> None:
    for index, (title, puzzle) in enumerate(puzzles):
        if as_json:
            say_json(({"title": title} if title else {}) | word_search_fields(puzzle))
        elif not output:
            rows = row_texts(puzzle.grid, " " * on_terminal())
            say_all([*[""] * (index > 0), *filter(None, [title]), *rows])
