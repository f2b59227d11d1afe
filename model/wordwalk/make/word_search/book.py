"""The puzzles of a book: some for each theme."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from wordwalk.clock import Clock
from wordwalk.content.puzzles import Theme
from wordwalk.errors import (
    MOST_NAMED,
    InputError,
    Tell,
    WordwalkError,
    notes_on,
    quoted,
    some_of,
)
from wordwalk.export.handouts import Handout
from wordwalk.limits import MAX_MADE_PUZZLES
from wordwalk.make.results import WordSearch
from wordwalk.make.seeds import seed_or_any
from wordwalk.make.word_search.generate import Maker
from wordwalk.make.word_search.options import GridOptions
from wordwalk.words.spelling import Letters, bare_letters, printed_text


def generate_book(
    themes: Sequence[Theme],
    number: int,
    seed: int | None,
    on_note: Tell,
    options: GridOptions,
    handout: Handout | None = None,
) -> list[tuple[str, WordSearch]]:
    """Return `number` puzzles for each theme, each with its title.

    Seeds count up, also past a theme that has its own. So giving it one changes no other theme.
    Grids of no given size are made to fit the pages of the `handout`.
    """
    if (total := len(themes) * number) > MAX_MADE_PUZZLES:
        raise InputError(f"a book has up to {MAX_MADE_PUZZLES:,} puzzles, not {total:,}")
    makers = _checked(themes, options)
    first_seed = seed_or_any(seed)
    _tell_of_shared_words(themes, on_note)
    book = []
    next_seed = first_seed
    for theme, maker in Clock().counting(makers, "themes made"):
        with _blaming(theme.name):
            tell = notes_on(quoted(theme.name), on_note)
            puzzles = maker.batch(number, theme.options.get("seed", next_seed), tell)
        for n, made in enumerate(puzzles, 1):
            book.append((f"{theme.name} {n}" if number > 1 else theme.name, made))
        next_seed = next_seed + number if "seed" in theme.options else puzzles[-1].seed + 1
    if seed is None:
        on_note(f"the seed {first_seed} gives the same puzzles again")
    if not handout:
        return book
    side = handout.largest_side(book, in_a_book=True)
    each = enumerate(book)
    return [(title, makers[n // number][1].within(made, side)) for n, (title, made) in each]


def _tell_of_shared_words(themes: Sequence[Theme], on_note: Tell) -> None:
    first: dict[Letters, str] = {}
    shared = [
        f"{quoted(word)} ({quoted(other)} and {quoted(theme.name)})"
        for theme in themes
        for word in theme.clues
        if (other := first.setdefault(bare_letters(word), theme.name)) != theme.name
    ]
    if shared:
        on_note(f"in more than one theme: {some_of(shared, str)}")


def _checked(themes: Sequence[Theme], options: GridOptions) -> list[tuple[Theme, Maker]]:
    """Return each theme with its maker. All their faults are raised together, as one error."""
    makers = []
    faults = []
    for theme in themes:
        try:
            with _blaming(theme.name):
                named = theme._replace(name=printed_text(theme.name, "a theme"))
                own = {name: value for name, value in theme.options.items() if name != "seed"}
                makers.append((named, Maker(theme.clues, replace(options, **own))))
        except WordwalkError as fault:
            faults.append(fault)
    if faults:
        more = f"; and {len(faults) - MOST_NAMED} more" if faults[MOST_NAMED:] else ""
        raise type(faults[0])("; ".join(map(str, faults[:MOST_NAMED])) + more)
    return makers


@contextmanager
def _blaming(theme: str) -> Iterator[None]:
    try:
        yield
    except WordwalkError as error:
        raise type(error)(f"theme {quoted(theme)}: {error}") from None
