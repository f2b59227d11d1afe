"""The obvious, slow way to do what the library does quickly, and small puzzles to try both on."""

from itertools import pairwise, product
from random import Random

from wordwalk import Board, Grid, Puzzle, Request, Rule, is_rare
from wordwalk.words.wordlist import from_origin

ENGLISH = "a at ate eat tea sea set sat east seat teas eats ease rat art tar rest star era ear ret"


def is_walk(board, word):
    side = {letter: n for n, letters in enumerate(board.sides) for letter in letters}
    return set(word) <= side.keys() and all(side[a] != side[b] for a, b in pairwise(word))


def brute_answers(puzzle, request, length):
    """Every answer of this many words, by trying every chain."""
    letters, chosen = set(puzzle.board.letters), [*request.start, *request.include]
    words = [
        word
        for word in puzzle.words
        if is_walk(puzzle.board, word)
        and len(word) >= request.min_length
        and word not in request.exclude
        and not (request.everyday and is_rare(word) and word not in chosen)
    ]

    def is_answer(chain):
        walk = chain[0] + "".join(word[1:] for word in chain[1:])
        return (
            set(walk) == letters != set("".join(chain[:-1]))
            and chain[: len(request.start)] == tuple(request.start)
            and set(request.include) <= set(chain)
            and (len(walk) == len(letters) or not request.perfect)
            and len("".join(chain)) <= (request.max_letters or 99)
        )

    chains = [(word,) for word in words]
    for _ in range(length - 1):
        chains = [(*chain, word) for chain in chains for word in words if chain[-1][-1] == word[0]]
    return list(filter(is_answer, chains))


def solutions(problem):
    """A problem's solutions as sorted tuples, with any that comes twice left in."""
    return sorted(tuple(found[n] for n in sorted(found)) for found in problem.getSolutions())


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
    # As a day's list, it is graded as English, however few of its words are.
    return Puzzle(board, from_origin("puzzle", listed))


def random_request(random: Random, puzzle):
    """Conditions that some answer meets, more often than not."""
    words = [word for word in puzzle.words if is_walk(puzzle.board, word)]
    perfect = random.random() < 0.35
    for length in random.sample([1, 2, 3, 3, 4], 4):
        if answers := brute_answers(puzzle, Request(perfect=perfect), length):
            break
    perfect = perfect and (bool(answers) or random.random() < 0.3)
    chain = random.choice(
        answers if answers and random.random() < 0.9 else [random.sample(words, 2)]
    )
    everyday = random.random() < 0.2
    return Request(
        length=random.choice([None, length, length]),
        start=chain[: random.choice([0, 0, 1, 2])],
        include=filter(is_rare, chain)
        if everyday
        else random.choices(chain, k=random.randint(-1, 2)),
        everyday=everyday,
        exclude=random.sample(words, random.choice([0, 0, 1, 2])),
        perfect=perfect,
        min_length=random.choice([1, 1, 1, 2, min(map(len, chain))]),
        max_letters=random.choice(
            [None, None, max(1, len("".join(chain)) + random.randint(-1, 3))]
        ),
    )


def landing(grid, cell, move, wrap):
    """Where a move leads, unless that is off the grid, into a hole, or nowhere."""
    row, column = cell[0] + move[0], cell[1] + move[1]
    if wrap:
        row, column = (row - 1) % grid.height + 1, (column - 1) % grid.width + 1
    inside = 1 <= row <= grid.height and 1 <= column <= grid.width
    return (row, column) if inside and grid[row, column] and (row, column) != cell else None


def filled_cells(grid):
    return [c for c in product(range(1, grid.height + 1), range(1, grid.width + 1)) if grid[c]]


def brute_paths(grid, word, rule):
    """Every path in row-major order, by trying every move."""

    def extend(path, cell, rest, moves):
        if cell and rest.startswith(grid[cell].lower()) and not (rule.distinct and cell in path):
            path, rest = (*path, cell), rest[len(grid[cell]) :]
            if not rest:
                yield path
                return
            for move in moves:
                onward = landing(grid, cell, move, rule.wrap)
                yield from extend(path, onward, rest, [move] if rule.straight else moves)

    return sorted({path for c in filled_cells(grid) for path in extend((), c, word, rule.moves)})


def letter_cells(grid, path):
    return tuple(cell for cell in path for _ in grid[cell])


def random_grid(random: Random):
    tiles = random.choice([["a", "b"], ["a", "B", "c", "."], ["a", "b", "Ab", "aa", "bab", "."]])
    height, width = random.choices([1, 2, 3, 3, 4, 4, 5], k=2)
    rows = [random.choices(tiles, k=width) for _ in range(height)]
    rows[0][0] = "a"
    return Grid(rows)


def random_rule(random: Random):
    steps = [step for step in product(range(-2, 3), [-5, -2, -1, 0, 1, 2, 3]) if any(step)]
    moves = ["king", "king", "orthogonal", "knight", "e,s,se", random.sample(steps, 6)]
    return Rule(random.choice(moves), *(random.random() < odds for odds in (0.5, 0.4, 0.3)))


def random_word(random: Random, grid, rule, longest=5):
    """Usually what a stroll by the rule's moves spells, so that it is likely to have paths."""
    if random.random() < 0.15:
        return "".join(random.choices("aaabbbc", k=random.randint(1, longest)))
    return stroll(random, grid, rule, random.randint(2, longest))


def stroll(random: Random, grid, rule, length):
    cell, moves = random.choice(filled_cells(grid)), rule.moves
    word = grid[cell]
    while len(word) < length and (moves := [m for m in moves if landing(grid, cell, m, rule.wrap)]):
        move = random.choice(moves)
        cell = landing(grid, cell, move, rule.wrap)
        word, moves = word + grid[cell], [move] if rule.straight else rule.moves
    return word.lower()


def suits_a_stock_solver(grid, word):
    """Whether a solver that tries every cell for every letter is done in a moment."""
    return len(filled_cells(grid)) ** len(word) < 10**6
