"""What each rule of `letter-boxed` is worth, how it is built, and the notes that cost nothing."""

from collections.abc import Iterator
from dataclasses import replace

from wordwalk.grade.cases import EXIT_STATUS, Specification
from wordwalk.grade.failures import result_of
from wordwalk.grade.letter_boxed import case
from wordwalk.grade.letter_boxed.suite import SOLVED, suite
from wordwalk.grade.running import Runner


def _notes(runner: Runner, code: str) -> Iterator[str]:
    def passes(game: case.Game) -> bool:
        return not result_of(game, runner.run(game.arguments, game.files)).failure

    missing = runner.run(("missing", "dict"), SOLVED.files)
    if missing.out or missing.err:
        yield "it has output for a missing board file, which the course's own test forbids"
    entries = sorted([*SOLVED.dictionary, "able", "goat", "lamb", "rose", "zoo"])
    in_order, backward = (replace(SOLVED, dictionary=tuple(entries[::way])) for way in (1, -1))
    if not passes(backward) and passes(in_order):
        yield "it needs a sorted dictionary, which the specification neither promises nor rules out"


SPECIFICATION = Specification(
    name="letter-boxed",
    suite=suite,
    shares={
        case.BOARD: 15,
        case.ON_BOARD: 10,
        case.CHAIN: 15,
        case.SIDES: 15,
        case.LISTED: 10,
        case.ALL_USED: 10,
        case.STOPPING: 5,
        case.ANY_SIZE: 5,
        case.WORDING: 10,
        EXIT_STATUS: 5,
    },
    strict={case.STOPPING, case.WORDING, EXIT_STATUS},
    flags=["-std=c17", "-O2", "-Wall", "-Wextra", "-Werror", "-pedantic"],
    messages=list(case.MESSAGES),
    notes=_notes,
)
