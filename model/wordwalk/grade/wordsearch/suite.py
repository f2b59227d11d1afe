"""The tests of `wordsearch`: named ones for each sentence and its edges, then seeded ones."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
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


def suite(seed: int) -> list[Test]:
    parts = [_named(), _directions(), _seeded(seed), _sizes()]
    return [Test(name, case) for part in parts for name, case in part]


def _named() -> Named:
    for line in Path(__file__).with_name("named.txt").read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            rows, word, name = line.split(" ", 2)
            yield name, Search(tuple(rows.replace(".", FILLER).split("/")), word)


def _laid(size: int, word: str, cells: Sequence[tuple[int, int]]) -> Search:
    letters, places = dict(zip(cells, word, strict=True)), range(1, size + 1)
    rows = ("".join(letters.get((row, column), FILLER) for column in places) for row in places)
    return Search(tuple(rows), word)


def _directions() -> Named:
    for point, name in DIRECTIONS.items():
        down, across = COMPASS[point]
        line = [(3 + down * n, 3 + across * n) for n in range(3)]
        yield f"a word that runs {name}", _laid(5, "DOG", line)
        yield f"a last step {name}", _laid(3, "UP", [(2, 2), (2 + down, 2 + across)])

        ring = [(3 + d, 3 + a) for d, a in COMPASS.values()]
        cells = [(3, 3), *ring, (3 + 2 * down, 3 + 2 * across)]
        grid = _laid(5, "A" + "B" * 8 + "C", cells).rows
        yield f"dead ends all round, and a way out {name}", Search(grid, "ABC")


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
    for size in (9, 10, 12, 24):
        corner = [(size - 2, size), (size - 1, size - 1), (size, size)]
        yield f"the far corner of a grid of {size}", _laid(size, "END", corner)
