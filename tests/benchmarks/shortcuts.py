"""Show that each second method for one job pays: time its best case with it, and without.

Exits 1 if one is not twice as fast, in which case it should be deleted.
"""

import sys
from random import Random
from time import process_time
from unittest.mock import patch

from wordwalk import (
    Grid,
    OutOfTime,
    Request,
    WordList,
    count_answers,
    find_words,
    read_puzzle,
    solve,
)
from wordwalk.boxed.engine import count as answers
from wordwalk.boxed.engine import search, space
from wordwalk.boxed.solve import answers_or_explain
from wordwalk.clock import Clock
from wordwalk.grid.engine import scan

LONGEST = 15  # Seconds.
RICH, LARGE = read_puzzle("rls-qnt-aio-ube"), read_puzzle("rokm-ednp-lciu-wfas")
LARGER = read_puzzle("rokmb-ednpg-lciuh-wfastyv")


def english_grid(size):
    random, letters = Random(size), "".join(WordList.built_in())
    return Grid(random.choices(letters, k=size) for _ in range(size))


def counting(puzzle, length):
    return lambda: count_answers(puzzle, Request(length=length), timeout=LONGEST)


def listing(puzzle, length):
    request = Request(length=length)
    return lambda: sum(map(len, answers_or_explain(puzzle, request, None, Clock(LONGEST))))


def scanning(size):
    grid = english_grid(size)
    return lambda: list(find_words(grid, rule="boggle", timeout=LONGEST))


# The method, the work, and how to take the method away.
CASES = [
    (
        "Counting answers by subsets",
        ("12 letters, 8 words", counting(RICH, 8)),
        patch.object(answers, "count_by_subsets", answers.count_by_states),
    ),
    (
        "Counting answers by states",
        ("16 letters, 2 words", counting(LARGE, 2)),
        patch.object(answers, "count_by_states", answers.count_by_subsets),
    ),
    (
        "Listing by middle words",
        ("12 letters, every answer of 3 words", listing(RICH, 3)),
        patch.object(space, "DAILY_LETTERS", 0),
    ),
    (
        "Meeting in the middle",
        ("22 letters, best ten", lambda: solve(LARGER, timeout=LONGEST)),
        patch.object(search, "LARGE_BOARD", 99),
    ),
    (
        "The scan's own backtracking",
        ("Boggle 25 x 25", scanning(25)),
        patch.object(scan._Walker, "__call__", lambda *_: None),
    ),
    (
        "The scan by partial paths",
        ("Boggle 158 x 158", scanning(158)),
        patch.object(scan, "HEAVY_WORK", 1e99),
    ),
]


def seconds(work):
    start = process_time()
    try:
        work()
    except OutOfTime:
        return process_time() - start, "over "
    return process_time() - start, ""


def main():
    print("| Method | Work | Without it |\n|---|---|---|")
    ratios = []
    for method, (name, work), removed in CASES:
        quick = min(seconds(work) for _ in range(3))[0]
        with removed:
            slow, cut = seconds(work)
        ratios.append(slow / quick)
        print(f"| {method} | {name} | {cut}{ratios[-1]:.1f} times as long |", flush=True)
    sys.exit(min(ratios) < 2)


if __name__ == "__main__":
    main()
