"""The words that a request leaves in play, and the requests that need no search to refuse."""

from wordwalk.boxed.board import Puzzle, playable_words
from wordwalk.boxed.check import check, require_legal
from wordwalk.boxed.request import Request
from wordwalk.errors import Impossible, quoted


def allowed_words(puzzle: Puzzle, request: Request) -> list[str]:
    """In alphabetical order. Raises Impossible if they plainly cannot meet the request."""
    excluded = set(request.exclude)
    words = [w for w in playable_words(puzzle, min_length=request.min_length) if w not in excluded]
    if request.perfect:
        words = [w for w in words if len(set(w)) == len(w)]
    _refuse_the_plainly_impossible(puzzle, request, words)
    return words


def _refuse_the_plainly_impossible(puzzle: Puzzle, request: Request, words: list[str]) -> None:
    if request.start:
        require_legal(puzzle, request.start)
        walk = request.start[0][0] + "".join(word[1:] for word in request.start)
        if request.perfect and len(set(walk)) < len(walk):
            raise Impossible("the start touches a letter twice, so it cannot be perfect")
    if request.length is not None and request.length < len(request.start):
        raise Impossible(f"the start alone has {len(request.start)} words")
    for word in (*request.start, *request.include):
        if word not in words:
            if reason := check(puzzle, [word]).reason:
                raise Impossible(reason.replace("word 1, ", "the word to include, ", 1))
            raise Impossible(f"the other options rule out {quoted(word)}")
    spelled = "".join(words)
    if absent := [letter for letter in sorted(puzzle.board.letters) if letter not in spelled]:
        raise Impossible(f"no playable word has {' or '.join(absent)}")
