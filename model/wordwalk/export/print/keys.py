"""Several keys of word searches on a page."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from wordwalk.clock import Clock
from wordwalk.content.instructions import listed_order
from wordwalk.content.puzzles import MadeGrid, Titled
from wordwalk.errors import Tell, counted
from wordwalk.export.print.layout import key_entries
from wordwalk.export.print.letters import TooLarge, draw_letters
from wordwalk.export.print.page import SMALLEST_TYPE, Page

BOXES = {6: (2, 3), 4: (2, 2), 2: (1, 2), 1: (1, 1)}  # Across and down, for so many keys.


def key_pages(
    puzzles: Sequence[Titled], most: int, new_page: Callable[[int], Page], on_note: Tell
) -> Iterator[Page]:
    """Yield pages of `most` keys each, or fewer where their type would be too small."""
    progress, done, thinned, number = Clock(), 0, 0, 0
    while done < len(puzzles):
        page, held = _fullest(puzzles[done : done + most], most, partial(new_page, number))
        thinned += held < min(most, len(puzzles) - done)
        done += held
        number += 1
        progress.report(done, len(puzzles), "keys drawn")
        yield page
    if thinned:
        smallest = new_page(0).style.for_keys(SMALLEST_TYPE).smallest
        on_note(
            f"put fewer than {most} keys on {counted(thinned, 'page')}, "
            f"to keep their type at {smallest} points"
        )


def _fullest(
    puzzles: Sequence[Titled], most: int, new_page: Callable[[], Page]
) -> tuple[Page, int]:
    """Return a page with as many of the first keys as fit, and that number. It is at least 1."""
    for count in (count for count in BOXES if count <= most):
        with suppress(TooLarge):
            return _drawn(new_page(), puzzles, count, SMALLEST_TYPE), count
    return _drawn(new_page(), puzzles, 1, 0), 1


def _drawn(page: Page, puzzles: Sequence[Titled], count: int, smallest: float) -> Page:
    page.style = page.style.for_keys(smallest)
    page.title(page.say("Keys"), 14)
    for part, (name, puzzle) in zip(page.parts(*BOXES[count], 14), puzzles, strict=False):
        _key(part, name, puzzle)
    return page


def _key(part: Page, name: str, puzzle: MadeGrid) -> None:
    room = part.bottom - part.top
    bank = part.style.wording.bank
    part.title(name, round(min(16, max(9, room / 25))))
    lines = [", ".join(key_entries(puzzle, bank)), *filter(None, [puzzle.message])]

    def below(size: float) -> float:
        return sum(
            part.height_of(line, size) + max(size, part.style.smallest) / 2 for line in lines
        )

    size = min(11, max(7, room / 36))
    while below(size) > 0.3 * room and size > 2:
        size *= 0.92
    draw_letters(part, puzzle, part.bottom - part.top - below(size) - 5, listed_order(puzzle, bank))
    part.top += 5
    for line in lines:
        part.paragraph(line, size)
