"""The tests of `wordsearch`: named ones for each sentence and its edges, then seeded ones."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, count, islice, starmap
from pathlib import Path
from random import Random
from string import ascii_uppercase

from wordwalk.files import data_lines
from wordwalk.grade.cases import Test
from wordwalk.grade.wordsearch.case import Search
from wordwalk.grid.find import find_paths
from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import Cell

Named = Iterator[tuple[str, Search]]

LONGEST = 9  # Letters, since a step is one digit.
FILLER = "X"
SEEDED_ROUNDS = 12
MOST_DIGITS = 9  # In a cell. Programs keep its steps in an int.


def suite(seed: int) -> list[Test]:
    return list(starmap(Test, chain(_named(), _seeded(seed), _sizes())))


def _named() -> Named:
    for line in data_lines(Path(__file__).with_name("named.txt")):
        rows, word, name = line.split(" ", 2)
        yield name, Search(tuple(rows.replace(".", FILLER).split("/")), word)


def _seeded(seed: int) -> Named:
    """Yield random searches in grids of few letters, which have many false trails."""
    random = Random(seed)
    rounds = (list(_random_walk(random)) for _ in count())
    fitting = (cases for cases in rounds if all(steps_fit_an_int(case) for _, case in cases))
    return chain.from_iterable(islice(fitting, SEEDED_ROUNDS))


def steps_fit_an_int(case: Search) -> bool:
    """Return whether each cell's steps fit an int, even if a program merges every path."""
    paths = islice(find_paths(Grid(case.rows), case.word), MOST_DIGITS * len(case.rows) ** 2 + 1)
    return max(Counter(chain(*paths)).values(), default=0) <= MOST_DIGITS


def _random_walk(random: Random) -> Named:
    size = random.randint(3, 7)
    alphabet = random.sample(ascii_uppercase, random.randint(5, 9))
    rows = tuple("".join(random.choices(alphabet, k=size)) for _ in range(size))
    grid = Grid(rows)
    path = [Cell(random.randint(1, size), random.randint(1, size))]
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
        rows = (end.rjust(size, FILLER) for end in [*[""] * (size - 3), "E", "NX", "D"])
        yield f"the far corner of a grid of {size}", Search(tuple(rows), "END")
