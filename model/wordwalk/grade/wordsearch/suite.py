"""The tests of `wordsearch`: named ones for each sentence and its edges, then seeded ones."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from random import Random
from string import ascii_uppercase

from wordwalk.grade.cases import Test
from wordwalk.grade.wordsearch.case import Search
from wordwalk.grid.find import find_paths
from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import COMPASS, Cell

Named = Iterator[tuple[str, Search]]

LONGEST = 9  # Letters, since a step is one digit.
FILLER = "X"
SEEDED_ROUNDS = 12
MOST_DIGITS = 9  # In a cell. Programs keep its steps in an int.
DIRECTIONS = {
    "nw": "up and left",
    "n": "up",
    "ne": "up and right",
    "w": "left",
    "e": "right",
    "sw": "down and left",
    "s": "down",
    "se": "down and right",
}
# Each has one path among many false trails, so a search that takes short cuts misses some.
MAZES = [
    "CABB./A.C../A.CAA/CAA.B/ABCAC CBABBBBC",
    "CA.BA/C...A/AC.B./AC.BC/BAACC BCAACBBC",
    "BAAAC/C..../..BBC/A.BBA/ACBCB BAAACB",
    ".B.B./C..CA/BBACC/.C.A./.AC.B CCBBAA",
    "BBBCC/.A.AC/ABC.A/C..C./CBBAB AAAABBC",
    "BAABB/...A./CBBBC/ACB../BC.CC AABCAA",
    "..ACC/ABCBB/C.A.A/AB..A/BCAAB CBBAAAC",
    ".CCAB/AAB.B/B..B./AC.CC/BBB.C BBAAAAA",
    "BA.../AB.BC/BCBAC/CCC.C/ACA.C CAAACACA",
    "BC.../CCA.B/A..C./B.C.A/CB.CA CCBCCBB",
    "AACAC/.AACC/BB.../.ABBB/CCA.C AAACCB",
    "..CC./A..C./C..BC/C.C.B/..C.A CCCCACCC",
    "A.C.B/CC.AA/BB.../ACAB./AAAA. BACCCAB",
    "B.C../BA.AA/C...C/BC..A/CCB.C AACACBB",
    "B.AB./BC.A./B.ABA/BBA.C/C..AC AACCABCC",
    "BBBCA/ABA.C/BAACB/C..C./B..CC CBABCCB",
    "ABC../A..CA/.A.CA/CBB.C/CC.AA BCBAACBA",
    ".B..A/C.B.A/.A..C/C.C.C/ABA.A CAAACAA",
    "A..BB/ACACB/CB.CC/CA.CB/.CBAC AABAACC",
    "C.AB./C..BC/BCBC./BCB.A/CC.CB CCACCCA",
]


def suite(seed: int) -> list[Test]:
    parts = [_plain(), _directions(), _edges(), _revisits(), _backtracking(), _several_starts()]
    parts += [_samples(), _mazes(), _seeded(seed), _sizes()]
    return [Test(name, case) for part in parts for name, case in part]


def _each(cases: dict[str, str]) -> Named:
    """Yield a search for each text, which has the rows, with . for filler, and then the word."""
    for name, text in cases.items():
        rows, word = text.split()
        yield name, Search(tuple(rows.replace(".", FILLER).split("/")), word)


def _laid(size: int, word: str, cells: Sequence[tuple[int, int]]) -> Search:
    letters, places = dict(zip(cells, word, strict=True)), range(1, size + 1)
    rows = ("".join(letters.get((row, column), FILLER) for column in places) for row in places)
    return Search(tuple(rows), word)


def _plain() -> Named:
    return _each(
        {
            "a word in a row": "..../.CAT/..../.... CAT",
            "a word that is not there": "ABC/DEF/GHI ZOO",
            "a word in small letters": "..../.CAT/..../.... cat",
            "a word in mixed case": "..../.CAT/..../.... CaT",
            "a small first letter": "..../.CAT/..../.... cAT",
            "a small last letter": "..../.CAT/..../.... CAt",
            "a small a and z": "..../.ZAP/..../.... zap",
            "a small word of one letter": ".../.A./... a",
            "a small word that is longer than the grid is wide": "ABC/HID/GFE abcdefghi",
            "only the ninth letter is small": "ABC/HID/GFE ABCDEFGHi",
            "a small word that is not there": "..../.CAT/..../.... cot",
            "a word of one letter": ".../.A./... A",
            "a word of one letter that is not there": ".../.A./... B",
            "a word of two letters": ".../.AB/... AB",
            "a word of nine letters that turns": "ABC/HID/GFE ABCDEFGHI",
            "only the first letter is wrong": "..../.CAT/..../.... BAT",
            "only a middle letter is wrong": "..../.CAT/..../.... COT",
            "only the last letter is wrong": "..../CAT./..../.... CATS",
            "only the ninth letter is wrong": "ABC/HID/GFE ABCDEFGHZ",
            "the letters are two cells apart": "A.B/.../... AB",
            "the letters are two rows apart": "A../.../B.. AB",
            "the letters are a knight's move apart": "A../..B/... AB",
            "the third letter touches only the first": "BAC/.../... ABC",
        }
    )


def _samples() -> Named:
    third = "JZIDO/ETHNE/ERZTR/MDPKO/ATFRA"
    return _each(
        {
            "the specification's first sample": "WEBMO/ILHLL/MLZEL/MYEKO/AOABA HelLo",
            "its second sample": "JZIMOB/OTHNGA/ERBQPD/MAEKOZ/ATNRAE/ENOBTK bAnANa",
            "its third sample": f"{third} deTeR",
            "its fourth sample": f"{third} color",
        }
    )


def _directions() -> Named:
    for point, name in DIRECTIONS.items():
        down, across = COMPASS[point]
        line = [(3 + down * n, 3 + across * n) for n in range(3)]
        yield f"a word that runs {name}", _laid(5, "DOG", line)
        yield f"a last step {name}", _laid(3, "UP", [(2, 2), (2 + down, 2 + across)])


def _edges() -> Named:
    return _each(
        {
            "from the top left corner": "A../.B./... AB",
            "from the top right corner": "..A/.B./... AB",
            "from the bottom left corner": ".../.B./A.. AB",
            "from the bottom right corner": ".../.B./..A AB",
            "round the edge": "ABC/H.D/GFE ABCDEFGH",
            "round the edge the other way": "ABC/H.D/GFE AHGFEDCB",
            "no step over the right edge": "..../B..A/..../.... AB",
            "no step over the left edge": "..../A..B/..../.... AB",
            "no step over the top edge": ".A../..../..../.B.. AB",
            "no step over the bottom edge": ".B../..../..../.A.. AB",
            "no step on to the next row": "...A/B.../..../.... AB",
            "no step back to the row before": "...B/A.../..../.... AB",
        }
    )


def _revisits() -> Named:
    return _each(
        {
            "back to the first cell": ".../EY./... EYE",
            "down, and back to the first cell": ".E./.Y./... EYE",
            "aslant, and back to the first cell": "..E/.Y./... EYE",
            "to and fro": ".../BA./.N. BANANA",
            "to and fro for nine letters": "AB/.. ABABABABA",
            "round a loop and out": "AB./.C./D.. ABCABCD",
            "a word longer than the grid is large": "AB/CD ABCDABCDA",
            "a doubled letter on two cells": "BE./.E./... BEE",
            "a doubled letter needs two cells": ".../BE./... BEE",
            "a doubled first letter needs two cells": ".../EL./... EEL",
            "a tripled letter on two cells": "AA./.../..B AAA",
        }
    )


def _backtracking() -> Named:
    yield from _each(
        {
            "the first start leads nowhere": "C.../..../..../.CAT CAT",
            "the first start leads part of the way": "CA../..../..../.CAT CAT",
            "the last start leads part of the way": "CAT./..../..../..CA CAT",
            "a long dead end": "EDC../...B./..A../.B.../CDEF. ABCDEF",
            "a dead end crosses the right path": ".B../AC../.B../..D. ABCBD",
            "a cell fails at one step, and serves at another": "AB../B.../.A../..C. ABAC",
            "the right way lies among many false ones": "CBABB/..BB./ACA.B/BA.BC/AA..B CBAABBC",
            "many dead ends, and no word": "ABA/BAB/ABA ABABC",
        }
    )
    for point, name in DIRECTIONS.items():
        down, across = COMPASS[point]
        ring = [(3 + d, 3 + a) for d, a in COMPASS.values()]
        cells = [(3, 3), *ring, (3 + 2 * down, 3 + 2 * across)]
        grid = _laid(5, "A" + "B" * 8 + "C", cells).rows
        yield f"dead ends all round, and a way out {name}", Search(grid, "ABC")


def _several_starts() -> Named:
    """Yield searches on which one path passes, and a path from each start earns the bonus."""
    return _each(
        {
            "two paths from one start": ".B./A.C/.B. ABC",
            "two starts, far apart": "CAT./..../..../.TAC CAT",
            "two starts share their last cells": "C../.AT/C.. CAT",
            "one start forward and one backward": "..../TOP./..../POT. TOP",
            "each start ends the other's path": ".../EYE/... EYE",
            "a one-letter word in three places": "A../.A./..A A",
            "three starts, of which one leads nowhere": "AB.A/..../..../BA.. AB",
        }
    )


def _mazes() -> Named:
    for maze in MAZES:
        yield from _each({"a maze of three letters": maze})


def _seeded(seed: int) -> Named:
    """Yield random searches in grids of few letters, which have many false trails."""
    random, spare = Random(seed), Random(f"{seed} again")
    for _ in range(SEEDED_ROUNDS):
        cases = list(_random_walk(random))
        while not all(steps_fit_an_int(case) for _, case in cases):
            cases = list(_random_walk(spare))
        yield from cases


def steps_fit_an_int(case: Search) -> bool:
    """Return whether each cell's steps fit an int, even if a program merges every path."""
    paths = islice(find_paths(Grid(case.rows), case.word), MOST_DIGITS * len(case.rows) ** 2 + 1)
    return max(Counter(chain(*paths)).values(), default=0) <= MOST_DIGITS


def _random_walk(random: Random) -> Named:
    size, alphabet = random.randint(3, 7), random.sample(ascii_uppercase, random.randint(5, 9))
    rows = tuple("".join(random.choices(alphabet, k=size)) for _ in range(size))
    grid, path = Grid(rows), [Cell(random.randint(1, size), random.randint(1, size))]
    for _ in range(random.randint(3, LONGEST - 1)):
        path.append(random.choice(list(grid.graph[path[-1]])))
    word = "".join(grid[cell] for cell in path)
    yield "a random walk", Search(rows, word)
    at = random.randrange(len(word))
    changed = word[:at] + random.choice(alphabet) + word[at + 1 :]
    yield "a random walk with one letter changed", Search(rows, changed)
    yield "a random walk, shuffled", Search(rows, "".join(random.sample(word, len(word))))


def _sizes() -> Named:
    yield from _each({"a grid of one cell": "A A", "a grid of one cell has no step": "A AA"})
    for size in (9, 10, 12, 24):
        corner = [(size - 2, size), (size - 1, size - 1), (size, size)]
        yield f"the far corner of a grid of {size}", _laid(size, "END", corner)
