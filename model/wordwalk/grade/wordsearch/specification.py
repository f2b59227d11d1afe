"""What each rule of `wordsearch` is worth, how it is built, and the notes that cost nothing."""

import re
from collections import defaultdict
from collections.abc import Iterator

from wordwalk.errors import some_of
from wordwalk.grade.cases import EXIT_STATUS, Specification
from wordwalk.grade.running import Runner
from wordwalk.grade.wordsearch import case, transcript
from wordwalk.grade.wordsearch.suite import suite

_FORBIDDEN = re.compile(r"\[|\b(tow?(upper|lower)|_?str(n?casecmp|n?icmp|casestr|upr|lwr))\b")
_OF_THE_STARTER = re.compile(r"\bargv\s*\[\s*[01]?\s*\]")  # The course's own code has these.


def _notes(runner: Runner, code: str) -> Iterator[str]:
    lines = defaultdict(list)
    for number, line in enumerate(code.split("\n"), 1):
        for used in {found[0] for found in _FORBIDDEN.finditer(_OF_THE_STARTER.sub("", line))}:
            lines["[]" if used == "[" else used].append(str(number))
    for used, numbers in sorted(lines.items()):
        yield (
            f"it uses {used} in {'lines' if numbers[1:] else 'line'} {some_of(numbers, str, 5)}, "
            "which the specification forbids"
        )


SPECIFICATION = Specification(
    name="wordsearch",
    suite=suite,
    shares={
        case.FINDS: 15,
        case.BACKTRACKS: 10,
        case.REVISITS: 10,
        case.ANY_CASE: 10,
        case.INVENTS: 10,
        case.MOVES_ON: 5,
        case.PATH: 20,
        case.ECHO: 5,
        case.WORDING: 10,
        EXIT_STATUS: 5,
    },
    strict={case.WORDING, EXIT_STATUS},
    flags=["-lm"],
    messages=[transcript.FOUND, transcript.NOT_FOUND, transcript.PATH_HEADING],
    notes=_notes,
)
