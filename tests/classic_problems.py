"""The problems of a first course in constraints, for the tests and the benchmark.

Each is stated on the empty problem that it is given, which may be python-constraint's own.
"""

from itertools import combinations, pairwise, product
from operator import ne
from random import Random

import constraint
import networkx as nx

import wordwalk as w

SEVENTEEN_CLUES = (
    "000000010400000000020000000000050407008000300001090000300400200050100000000806000"
)
INKALA = "800000000003600000070090200050007000000045700000100030001000068008500010090000400"


def crossword(problem, blocks=(), size=5, words=None):
    """A square with a variable for each row and column, less any blocks in its corners."""
    words = words or [x for x in w.WordList.built_in() if len(x) <= size and not w.is_rare(x)]
    cells = [cell for cell in product(range(size), repeat=2) if cell not in blocks]
    slots = [tuple(c for c in cells if c[axis] == n) for axis in (0, 1) for n in range(size)]
    for slot in slots:
        problem.addVariable(slot, [word for word in words if len(word) == len(slot)])
    problem.addConstraint(constraint.AllDifferentConstraint())
    for across, down in product(slots[:size], slots[size:]):
        for cell in set(across) & set(down):
            problem.addConstraint(w.matching(across.index(cell), down.index(cell)), [across, down])
    return problem


def word_square(problem, size=4):
    """The same kind of puzzle, with a variable for each cell."""
    words = [x for x in w.WordList.built_in() if len(x) == size and not w.is_rare(x)]
    problem.addVariables(list(product(range(size), repeat=2)), "abcdefghijklmnopqrstuvwxyz")
    for n in range(size):
        problem.addConstraint(w.one_of(words), [(n, m) for m in range(size)])
        problem.addConstraint(w.one_of(words), [(m, n) for m in range(size)])
    return problem


def sudoku(problem, clues):
    for cell, clue in zip(product(range(9), repeat=2), map(int, clues), strict=True):
        problem.addVariable(cell, [clue] if clue else range(1, 10))
    for n in range(9):
        box = [(n - n % 3 + m // 3, n % 3 * 3 + m % 3) for m in range(9)]
        for unit in ([(n, m) for m in range(9)], [(m, n) for m in range(9)], box):
            problem.addConstraint(constraint.AllDifferentConstraint(), unit)
    return problem


def queens(problem, size):
    problem.addVariables(range(size), range(size))
    for i, j in combinations(range(size), 2):
        problem.addConstraint(lambda a, b, gap=j - i: abs(a - b) not in (0, gap), [i, j])
    return problem


def rooks(problem, size):
    problem.addVariables(range(size), range(size))
    for pair in combinations(range(size), 2):
        problem.addConstraint(lambda a, b: a != b, pair)
    return problem


def magic_square(problem, size):
    rows = [[(r, c) for c in range(size)] for r in range(size)]
    problem.addVariables([cell for row in rows for cell in row], range(1, size * size + 1))
    problem.addConstraint(constraint.AllDifferentConstraint())
    diagonals = [[(n, n) for n in range(size)], [(n, size - 1 - n) for n in range(size)]]
    for line in [*rows, *zip(*rows, strict=True), *diagonals]:
        problem.addConstraint(constraint.ExactSumConstraint((size**3 + size) // 2), line)
    return problem


def coins(problem, total=500, values=(1, 5, 10, 50, 100)):
    """A hundred coins that make the total."""
    for value in values:
        problem.addVariable(value, range(int(total / value)))
    problem.addConstraint(constraint.ExactSumConstraint(total, values), values)
    problem.addConstraint(constraint.ExactSumConstraint(100))
    return problem


def colourings(problem, graph=None, colours=4):
    graph = graph or nx.dodecahedral_graph()
    problem.addVariables(list(graph), range(colours))
    for edge in graph.edges:
        problem.addConstraint(ne, edge)
    return problem


def send_more_money(problem):
    for letter in "SENDMORY":
        problem.addVariable(letter, range(1 if letter in "SM" else 0, 10))
    problem.addConstraint(constraint.AllDifferentConstraint())
    problem.addConstraint(
        "1000*S + 100*E + 10*N + D + 1000*M + 100*O + 10*R + E"
        " == 10000*M + 1000*O + 100*N + 10*E + Y"
    )
    return problem


def two_two_four(problem):
    """TWO + TWO = FOUR, by one function of every letter."""
    problem.addVariables("twofur", range(10))
    problem.addConstraint(
        lambda t, w, o, f, u, r: 2 * (100 * t + 10 * w + o) == 1000 * f + 100 * o + 10 * u + r,
        "twofur",
    )
    problem.addConstraint(constraint.NotInSetConstraint([0]), "ft")
    problem.addConstraint(constraint.AllDifferentConstraint())
    return problem


def ladder(problem, words):
    problem.addVariables(range(5), [word for word in words if len(word) == 4])
    for pair in pairwise(range(5)):
        problem.addConstraint(lambda a, b: sum(map(str.__ne__, a, b)) == 1, pair)
    problem.addConstraint(lambda word: word == "cold", [0])
    problem.addConstraint(lambda word: word == "warm", [4])
    return problem


def pigeons(problem, holes):
    problem.addVariables(range(holes + 1), range(holes))
    for pair in combinations(range(holes + 1), 2):
        problem.addConstraint(ne, pair)
    return problem


def clauses(problem, size):
    """Random clauses of three bits each, which a solver that learns clauses suits."""
    random = Random(1)
    problem.addVariables(range(size), [False, True])
    for _ in range(round(4.3 * size)):
        banned = tuple(random.choices([False, True], k=3))
        problem.addConstraint(lambda *bits, b=banned: bits != b, random.sample(range(size), 3))
    return problem
