"""The obvious, slow way to do what the library does quickly, and small puzzles to try both on."""

from itertools import pairwise, product
from random import Random

from constraint import Problem

from wordwalk import Board, Grid, Puzzle, Request, WordList

KING = [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c]
ENGLISH = "a at ate eat tea sea set sat east seat teas eats ease rat art tar rest star era ear ret"


def is_walk(board, word):
    side = {letter: n for n, letters in enumerate(board.sides) for letter in letters}
    return set(word) <= side.keys() and all(side[a] != side[b] for a, b in pairwise(word))


def model_answers(puzzle, request, length):
    """A plain constraint model of a request, with a variable for each word."""
    letters = set(puzzle.board.letters)
    words = [
        word
        for word in puzzle.words
        if is_walk(puzzle.board, word)
        and len(word) >= request.min_length
        and word not in request.exclude
    ]
    if not words or length < len(request.start):
        return []

    def is_answer(*chain):
        walk = chain[0] + "".join(word[1:] for word in chain[1:])
        return (
            set(walk) == letters != set("".join(chain[:-1]))
            and list(chain[: len(request.start)]) == list(request.start)
            and set(request.include) <= set(chain)
            and (len(walk) == len(letters) or not request.perfect)
        )

    problem = Problem()
    problem.addVariables(range(length), words)
    for pair in pairwise(range(length)):
        problem.addConstraint(lambda one, other: one[-1] == other[0], pair)
    problem.addConstraint(is_answer, range(length))
    return sorted(tuple(found[n] for n in range(length)) for found in problem.getSolutions())


def random_puzzle(random: Random, words=22):
    """A small board with uneven sides, and a mix of made-up and English words."""
    letters = random.sample("aerst", 5) + random.sample("ino", random.randint(0, 2))
    letters = "".join(letters[: random.randint(4, len(letters))])
    cuts = sorted(random.sample(range(1, len(letters)), random.randint(2, 3)))
    board = Board(letters[a:b] for a, b in pairwise([0, *cuts, len(letters)]))
    listed = random.sample(ENGLISH.split(), 8)
    while len(listed) < words:
        word = "".join(random.choices(letters, k=random.randint(1, 5)))
        if is_walk(board, word) or random.random() < 0.05:
            listed.append(word)
    return Puzzle(board, WordList(listed))


def random_request(random: Random, puzzle):
    words = [word for word in puzzle.words if is_walk(puzzle.board, word)]
    start = random.sample(words, random.choice([0, 0, 1]))
    if start and random.random() < 0.4:
        start.append(random.choice([w for w in words if w[0] == start[0][-1]] or words))
    return Request(
        length=random.choice([None, None, 1, 2, 3, 3, 4, 4]),
        start=start,
        include=random.sample(words, random.choice([0, 0, 1, 2])),
        exclude=random.sample(words, random.choice([0, 0, 1])),
        perfect=random.random() < 0.25,
        min_length=random.choice([1, 1, 1, 2, 3]),
    )


def brute_paths(grid, word, rule):
    """Every path in row-major order, by trying every step."""
    tiles = {
        (r, c): grid[r, c].lower()
        for r, c in product(range(1, grid.height + 1), range(1, grid.width + 1))
        if grid[r, c]
    }

    def extend(path, rest):
        if not rest:
            yield path
        steps = [(path[-1][0] + r, path[-1][1] + c) for r, c in KING] if path else tiles
        for cell in steps:
            if cell in tiles and rest.startswith(tiles[cell]):
                yield from extend((*path, cell), rest[len(tiles[cell]) :])

    allowed = {
        "revisit": lambda path: True,
        "boggle": lambda path: len(set(path)) == len(path),
        "straight": lambda path: len({(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)}) < 2,
    }
    return list(filter(allowed[rule], extend((), word)))


def random_grid(random: Random):
    tiles = random.choice([["a", "b"], ["a", "B", "c", "."], ["a", "b", "Ab", "aa", "bab", "."]])
    height, width = random.randint(1, 4), random.randint(1, 4)
    rows = [random.choices(tiles, k=width) for _ in range(height)]
    rows[0][0] = "a"
    return Grid(rows)


def random_word(random: Random, longest=6):
    return "".join(random.choices("aaabbbc", k=random.randint(1, longest)))
