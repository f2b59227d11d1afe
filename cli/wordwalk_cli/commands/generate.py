from collections.abc import Sequence
from dataclasses import replace

import click

from wordwalk.content.puzzles import Clues, Fields, MadeGrid
from wordwalk.content.text_formats import row_texts, saved_day_fields, word_search_fields
from wordwalk.errors import quoted
from wordwalk.export.handouts import (
    BOARD_FORMATS,
    GRID_FORMATS,
    OF_A_BOOK,
    OF_A_PICTURE,
    OF_GRIDS,
    STRANDS_FORMATS,
)
from wordwalk.make.boards.options import BoardOptions
from wordwalk.make.strands.generate import StrandsMaker, StrandsOptions
from wordwalk.make.word_search.generate import Maker
from wordwalk.make.word_search.options import GridOptions
from wordwalk.report import shapes
from wordwalk.words.spelling import hidden_part
from wordwalk.words.wordlist import as_word_list
from wordwalk_cli import board_options, options
from wordwalk_cli.board_options import WordChoice
from wordwalk_cli.exits import Command
from wordwalk_cli.files import FILE
from wordwalk_cli.making_options import Output, making
from wordwalk_cli.output import note, on_terminal, say, say_all, say_json
from wordwalk_cli.terminal import show_board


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


@command.command("board", cls=Command)
@options.section("The words")
@board_options.repeated_word("--from", "answer", help="Build the board around this whole answer.")
@click.option("--include", metavar="WORD", help="Build around this word, and find its partner.")
@options.words_from("Include one of this file's words in each board.")
@board_options.word_choice
@making(BoardOptions, BOARD_FORMATS, but=[*OF_GRIDS, *OF_A_BOOK])
def _board(
    include: str | None,
    lists: options.WordsFrom,
    choice: WordChoice,
    asked: BoardOptions,
    number: int,
    seed: int | None,
    output: Output | None,
    as_json: bool,
) -> None:
    """Make a Letter Boxed board. Only --json and a key show its answer.

    \b
    Examples:
      wordwalk generate board --max-answers 1
      wordwalk generate board --from blowflies --from sumac
      wordwalk generate board --level hard --number 7 -o week.pdf
    """
    from wordwalk.make.boards.themes import generate_boards  # This loads networkx.

    options.at_most_one(**{"from": asked.answer, "include": include, "words-from": lists.files})
    theme = list(map(hidden_part, lists.clues())) if include is None else [include]
    words = choice.added_to(as_word_list(options.load_words(choice.dictionary)))
    wanted = replace(asked, words=words, ignore_accents=choice.ignore_accents)
    boards = generate_boards(number, theme, seed, note, wanted)
    for word in dict.fromkeys(w for made in boards for w in made.answer if w not in words):
        note(f"{quoted(word)} is not in the word list; to solve its board, add --accept {word}")
    if output:
        output.write(output.handout.of_boards(boards, words))
    for made in boards:
        if as_json:
            say_json(shapes.generated(made))
        elif not output:
            show_board(made.board)
            say(str(made.board))


@command.command("grid", cls=Command)
@options.words
@options.section("The words")
@options.words_from("Hide this file's words or phrases.", "clue_column")
@making(GridOptions, GRID_FORMATS, but=OF_A_BOOK)
def _grid(
    words: Sequence[str],
    lists: options.WordsFrom,
    asked: GridOptions,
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
    maker = Maker(_entries(words, lists), asked)
    puzzles = maker.batch(number, seed, note)
    if output:
        side = output.handout.largest_side([("", made) for made in puzzles], in_a_book=False)
        puzzles = [maker.within(made, side) for made in puzzles]
        output.write(output.handout.of_grids(puzzles, note))
    _show([(None, puzzle) for puzzle in puzzles], output, as_json)


@command.command("book", cls=Command)
@click.argument("table", type=FILE)
@options.section("The words")
@options.list_choices("column", "clue_column", "theme_column")
@making(GridOptions, ["pdf"], but=OF_A_PICTURE)
def _book(
    table: str,
    choices: Fields,
    asked: GridOptions,
    number: int,
    seed: int | None,
    output: Output | None,
    as_json: bool,
) -> None:
    """Make a book of word searches, with the keys at the back.

    TABLE has the columns 'theme' and 'word', and perhaps 'clue', 'level', 'size', 'shape' and
    'seed'; or else a column or a tab for each theme.

    \b
    Example:
      wordwalk generate book themes.xlsx --title Nature --paper 6x9 -o nature.pdf
    """
    from wordwalk.make.word_search.book import generate_book
    from wordwalk.readers.lists.rows import Choices
    from wordwalk.readers.themes import read_themes

    themes = read_themes(table, note, Choices(**choices))
    book = generate_book(themes, number, seed, note, asked, output and output.handout)
    if output:
        output.write(output.handout.of_book(book, note))
    _show(book, output, as_json)


@command.command("strands", cls=Command)
@options.words
@options.section("The words")
@click.option("--spangram", required=True, metavar="TEXT", help="The word that names the theme.")
@options.words_from("Use this file's words.", "clue_column")
@making(StrandsOptions, STRANDS_FORMATS, but=OF_A_BOOK, bank="none")
def _strands(
    words: Sequence[str],
    spangram: str,
    lists: options.WordsFrom,
    asked: StrandsOptions,
    number: int,
    seed: int | None,
    output: Output | None,
    as_json: bool,
) -> None:
    """Make a Strands board. The letters must just fill it. --title is the theme's clue.

    \b
    Example:
      wordwalk generate strands cello clarinet flute trombone trumpet violin \\
        --spangram orchestra --title "In the pit" -o music.pdf
    """
    boards = StrandsMaker(_entries(words, lists), spangram, asked).batch(number, seed)
    if output:
        output.write(output.handout.of_grids(boards, note))
    if not as_json:
        _show([(None, made) for made in boards], output, as_json)
    for made in boards if as_json else ():
        say_json(saved_day_fields(made, click.get_current_context().params["title"] or ""))


def _entries(words: Sequence[str], lists: options.WordsFrom) -> Clues:
    """Return the words that were typed or listed, each with its clue or ""."""
    typed = {phrase: "" for text in words for phrase in text.split(",") if phrase.strip()}
    return typed | lists.clues()


def _show(
    puzzles: Sequence[tuple[str | None, MadeGrid]], output: Output | None, as_json: bool
) -> None:
    for index, (title, puzzle) in enumerate(puzzles):
        if as_json:
            say_json(({"title": title} if title else {}) | word_search_fields(puzzle))
        elif not output:
            rows = row_texts(puzzle.grid, " " if on_terminal() else "")
            if index:
                say()
            say_all([title, *rows] if title else rows)
