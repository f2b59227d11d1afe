"""The requests that need no search to refuse, and why."""

from wordwalk.boxed.board import Puzzle, walker
from wordwalk.boxed.check import check, require_legal
from wordwalk.boxed.request import Request
from wordwalk.boxed.rules import repeats_no_letter, unused
from wordwalk.errors import Impossible, quoted


def require_plausible(puzzle: Puzzle, request: Request, allowed: list[str]) -> None:
    """Raise Impossible if the allowed words plainly cannot meet the request."""
    walk = walker(puzzle)
    if request.start:
        require_legal(puzzle, request.start)
        if request.perfect and not repeats_no_letter(list(map(walk, request.start))):
            raise Impossible("the start touches a letter twice, so it cannot be perfect")
    if request.length is not None and request.length < len(request.start):
        raise Impossible(f"the start alone has {len(request.start)} words")
    for word in (*request.start, *request.include):
        if word not in allowed:
            if reason := check(puzzle, [word]).reason:
                raise Impossible(reason.replace("word 1, ", "the word to include, ", 1))
            raise Impossible(f"the other options rule out {quoted(word)}")
    if absent := unused(puzzle.board.letters, [walk("".join(allowed))]):
        kind = "everyday" if request.everyday else "playable"
        raise Impossible(f"no {kind} word has {' or '.join(sorted(absent))}")
