"""The check of printed steps, against trying every choice of paths."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from wordwalk import Grid, find_paths
from wordwalk.grade.wordsearch.steps import objection


@pytest.mark.parametrize("seed", range(60))
def test_marks_pass_only_if_they_are_one_path_for_each_of_their_starts(seed):
    random = Random(seed)
    grid = Grid(["".join(random.choices("ABC", k=3)) for _ in range(3)])
    word = "".join(random.choices("ABC", k=random.randint(1, 4)))
    paths = [frozenset(enumerate(path, 1)) for path in find_paths(grid, word)]
    cells = list(grid.graph)
    for _ in range(25):
        marks = set().union(*random.sample(paths, min(len(paths), random.randint(1, 3))))
        if random.random() < 0.3:
            marks ^= {(random.randint(1, len(word)), random.choice(cells))}
        starts = [mark for mark in marks if mark[0] == 1]
        choices = product(*([p for p in paths if start in p and p <= marks] for start in starts))
        is_right = bool(marks) and any(set().union(*chosen) == marks for chosen in choices)
        assert (objection(Counter(marks), grid, word) is None) == is_right


def test_a_step_may_be_printed_once_for_each_path_through_it():
    grid = Grid(["AB", "AX"])
    one, both = [(1, (1, 1)), (2, (1, 2))], [(1, (2, 1)), (2, (1, 2))]
    assert objection(Counter(one + both), grid, "AB") is None
    assert "more steps" in objection(Counter([*one, one[1]]), grid, "AB")
