"""The puzzles of a book: some for each theme."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from wordwalk.clock import Clock
from wordwalk.errors import InputError, WordwalkError, quoted
from wordwalk.limits import MAX_MADE_PUZZLES
from wordwalk.make.results import WordSearch
from wordwalk.make.seeds import seed_or_any
from wordwalk.make.word_search.generate import GridWishes, Maker
from wordwalk.words.spelling import printed_text

MOST_NAMED = 10


def generate_book(
    themes: Mapping[str, Mapping[str, str]],
    number: int,
    seed: int | None,
    on_note: Callable[[str], object],
    wishes: GridWishes,
) -> list[tuple[str, WordSearch]]:
    """So many puzzles for each theme's words and clues, with their titles. Seeds count up."""
    if (total := len(themes) * number) > MAX_MADE_PUZZLES:
        raise InputError(f"a book has up to {MAX_MADE_PUZZLES:,} puzzles, not {total:,}")
    makers, seed = _checked(themes, wishes), seed_or_any(seed)
    book: list[tuple[str, WordSearch]] = []
    for theme in Clock().counting(list(makers), "themes made"):
        with _blaming(theme):
            notes: list[str] = []
            puzzles = makers[theme].batch(number, seed, notes.append)
        for note in notes:
            on_note(f"{quoted(theme)}: {note}")
        book += [(theme + f" {n}" * (number > 1), made) for n, made in enumerate(puzzles, 1)]
        seed = puzzles[-1].seed + 1
    return book


def _checked(themes: Mapping[str, Mapping[str, str]], wishes: GridWishes) -> dict[str, Maker]:
    """Every fault is told at once, so that the table need be mended only once."""
    makers, faults = {}, []
    for theme, entries in themes.items():
        try:
            with _blaming(theme):
                makers[printed_text(theme, "a theme")] = Maker(entries, wishes)
        except WordwalkError as fault:
            faults.append(fault)
    if faults:
        more = [f"and {len(faults) - MOST_NAMED} more"] * (len(faults) > MOST_NAMED)
        raise type(faults[0])("; ".join([*map(str, faults[:MOST_NAMED]), *more]))
    return makers


@contextmanager
def _blaming(theme: str) -> Iterator[None]:
    try:
        yield
    except WordwalkError as error:
        raise type(error)(f"theme {quoted(theme)}: {error}") from None
