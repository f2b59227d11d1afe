"""The general solver, beside the plain count, python-constraint's own solver and CP-SAT."""

import multiprocessing
import statistics
import sys
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from time import process_time

import constraint
import networkx as nx
from measure import FLOOR, cost

import wordwalk as w

sys.path.insert(0, str(Path(__file__).parent.parent))
import classic_problems as classic
from small_problems import random_problem, stated

PEER_SECONDS = 5


def four_words(words, *constraints):
    def state(_):
        problem = w.answer_problem(w.read_puzzle("lme-iuf-wcb-oas", words), w.Request(length=4))
        for test, variables in constraints:
            problem.addConstraint(test, variables)
        return problem

    return state


def rows(words):
    """Return each problem's name, its question, how it is stated, and its target in floors."""
    singles = (lambda word: len(word) == 4, [0]), (lambda word: "s" in word, [2])
    shorter, longer = (lambda a, b: len(a) < len(b), [2, 3]), (lambda a, b: len(a) > len(b), [2, 3])
    one, count, every = "getSolution", "count", "getSolutions"
    chain = partial(classic.colourings, graph=nx.path_graph(3000), colours=5)
    return [
        ("A full 5 x 5 crossword", one, classic.crossword, 0.85),
        ("With two blocks", one, partial(classic.crossword, blocks=[(0, 0), (4, 4)]), 0.36),
        ("A 5 x 5 word square, by cells", one, partial(classic.word_square, size=5), None),
        ("A Sudoku of 17 clues", one, partial(classic.sudoku, clues=classic.SEVENTEEN_CLUES), 0.12),
        ("Inkala's Sudoku", count, partial(classic.sudoku, clues=classic.INKALA), 0.6),
        ("30 queens", one, partial(classic.queens, size=30), 5.5),
        ("10 queens", count, partial(classic.queens, size=10), 1.3),
        ("A 5 x 5 magic square", one, partial(classic.magic_square, size=5), 6.2),
        ("100 coins that make 500", count, classic.coins, 2.3),
        ("4-colourings of a dodecahedron", count, classic.colourings, None),
        ("5-colourings of a chain of 3,000", count, chain, None),
        ("8 rooks", every, partial(classic.rooks, size=8), None),
        ("SEND + MORE = MONEY", every, classic.send_more_money, None),
        ("TWO + TWO = FOUR, by one function", every, classic.two_two_four, None),
        ("Ladders from cold to warm", count, partial(classic.ladder, words=words), 10),
        ("11 pigeons in 10 holes", count, partial(classic.pigeons, holes=10), None),
        ("60 bits in 258 clauses", count, partial(classic.clauses, size=60), None),
        ("Four words", count, four_words(words), None),
        ("Four words, two conditions on one", count, four_words(words, *singles), 5),
        ("Four words, a condition on a pair", count, four_words(words, shorter), 4),
        ("Four words, two that contradict", count, four_words(words, shorter, longer), None),
    ]


def seconds(work):
    began = process_time()
    return work(), process_time() - began


def peer_seconds(work):
    """Return the seconds that `work` takes, or None. Compiled code can only be stopped by force."""
    context = multiprocessing.get_context("fork")
    answers, answer = context.Pipe()
    process = context.Process(target=lambda: answer.send(seconds(work)[1]))
    process.start()
    taken = answers.recv() if answers.poll(PEER_SECONDS) else None
    process.kill()
    return taken


def by_cp_sat(problem, question):
    """With one worker, as ours has. Its time includes `to_cpmpy`, which propagates."""
    model, _ = problem.to_cpmpy()
    ask = model.solve if question == "getSolution" else model.solveAll
    ask(solver="ortools", num_search_workers=1)


def problems(bench, words):
    floor = statistics.median(cost(FLOOR).seconds for _ in range(5))
    if has_cp_sat := find_spec("cpmpy"):
        by_cp_sat(classic.queens(w.Problem(), 4), "count")  # So that loading it is not timed.
    for work, question, state, most in rows(words):
        taken = min(seconds(getattr(state(w.Problem()), question))[1] for _ in range(3))
        theirs = state(constraint.Problem(constraint.OptimizedBacktrackingSolver()))
        if isinstance(theirs, w.Problem):
            theirs.setSolver(constraint.OptimizedBacktrackingSolver())
        stock = peer_seconds(getattr(theirs, question.replace("count", "getSolutions")))
        peers = {"python-constraint": stock}
        if has_cp_sat:
            peers["CP-SAT"] = peer_seconds(partial(by_cp_sat, state(w.Problem()), question))
        ratios = [f"{taken / floor:.2f} floors"] + [
            f"{peer} {other / taken:.2g} times" if other else f"{peer} not done"
            for peer, other in peers.items()
        ]
        met = taken <= (most or taken) * (floor if most else 1) and taken <= max(
            stock or taken, 0.01
        )
        target = f"{most} floors" if most else ""
        bench.report(f"{question}: {work}", f"{taken:.3f} s", "; ".join(ratios), None, met, target)
    small_ones(bench)


def small_ones(bench):
    """Each question, against listing by python-constraint's own solver."""
    shares, ratios = [], []
    for seed in range(200):
        case = random_problem(seed, most_variables=9)
        try:
            listed, theirs = seconds(stated(constraint.Problem(), *case).getSolutions)
        except ValueError:  # Its sums fail on a domain that has been emptied.
            listed, theirs = [], 0
        problem = stated(w.Problem(), *case)
        (found, listing), (total, counting) = seconds(problem.getSolutions), seconds(problem.count)
        assert len(found) == total == len(listed)
        shares.append(max(listing, counting) / max(theirs, 0.01))
        ratios.append((theirs, listing, counting))
    theirs, listing, counting = map(sum, zip(*ratios, strict=True))
    ratio = f"{listing / theirs:.2f} and {counting / theirs:.2f} times; at worst {max(shares):.0%}"
    work = "200 small problems, listed and counted, against python-constraint's own solver"
    target = "each within its time, or 10 ms"
    bench.report(work, f"{listing:.2f} and {counting:.2f} s", ratio, None, max(shares) <= 1, target)
