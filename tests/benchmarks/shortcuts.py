"""Show that each second method for one job pays: time its best case with it, and without.

Exits 1 if one saves less than a tenth, in which case it should be deleted.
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
    count_paths,
    find_words,
    iter_answers,
    read_puzzle,
    review,
    solve,
)
from wordwalk.boxed.engine import answer_rank, search, space, three_word_text
from wordwalk.boxed.engine import count as answers
from wordwalk.boxed.solve import answers_as_text
from wordwalk.clock import Clock
from wordwalk.grid.engine import bitboards, scan
from wordwalk.grid.engine import count as paths

LONGEST = 15  # Seconds.
RICH, LARGE = read_puzzle("rls-qnt-aio-ube"), read_puzzle("rokm-ednp-lciu-wfas")
LARGER = read_puzzle("rokmb-ednpg-lciuh-wfastyv")
DAILY = read_puzzle("rok-edn-lci-wfa")
SIX = ["focal", "locale", "elk", "know", "widow", "werewolf"]
RARE = list(iter_answers(DAILY, Request(length=3), sort="common"))[-1]


def english_grid(size):
    random, letters = Random(size), "".join(WordList.built_in())
    return Grid(random.choices(letters, k=size) for _ in range(size))


def counting(puzzle, length):
    return lambda: count_answers(puzzle, Request(length=length), timeout=LONGEST)


def writing(puzzle, length):
    request = Request(length=length)
    return lambda: sum(map(len, answers_as_text(puzzle, request, None, Clock(LONGEST))))


def counting_paths(size, letters):
    grid = Grid(["a" * size] * size)
    return lambda: count_paths(grid, "a" * letters, timeout=LONGEST)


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
        "A table of finishing words",
        ("12 letters, 3 words", counting(RICH, 3)),
        patch.object(space.Space, "tabulate", lambda *_: []),
    ),
    (
        "Text by middle words",
        ("12 letters, 3 words", writing(RICH, 3)),
        patch.object(three_word_text, "pays", lambda *_: False),
    ),
    (
        "The sieve for the last two words",
        ("16 letters, 3 words", counting(LARGE, 3)),
        patch.object(space, "DAILY_LETTERS", 26),
    ),
    (
        "Meeting in the middle",
        ("22 letters, best ten", lambda: solve(LARGER, timeout=LONGEST)),
        patch.object(search, "LARGE_BOARD", 99),
    ),
    (
        "Tallies packed into integers",
        ("the rank of a six-word answer", lambda: review(DAILY, SIX, timeout=LONGEST)),
        patch.object(answer_rank, "MOST_PACKED_BITS", 0),
    ),
    (
        "Tallies as dictionaries",
        ("the rank of three rare words", lambda: review(DAILY, RARE, timeout=LONGEST)),
        patch.object(answer_rank, "MOST_PACKED_BITS", 10**9),
    ),
    (
        "Counting paths by planes",
        ("10 a's in 300 x 300", counting_paths(300, 10)),
        patch.object(paths, "by_planes", paths.by_cells),
    ),
    (
        "Counting paths by cells",
        ("1,000 a's in 2 x 2", counting_paths(2, 1000)),
        patch.object(paths, "by_cells", paths.by_planes),
    ),
    (
        "The scan's own backtracking",
        ("Boggle 25 x 25", scanning(25)),
        patch.object(scan._Walker, "__call__", lambda *_: None),
    ),
    (
        "King moves in four shifts",
        ("Boggle 25 x 25", scanning(25)),
        patch.object(bitboards, "MOVES", {"king": None}),
    ),
    (
        "The scan by partial paths",
        ("Boggle 158 x 158", scanning(158)),
        patch.object(scan, "HEAVY_WORK", 1e99),
    ),
    (
        "The scan by sweeps",
        ("Boggle 4 x 4", scanning(4)),
        patch.object(scan, "HEAVY_WORK", 0),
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
    sys.exit(min(ratios) < 1.1)


if __name__ == "__main__":
    main()
