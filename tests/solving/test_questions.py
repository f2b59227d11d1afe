"""A problem can be read, counted, ranked, and asked why it has no solution."""

import json
import shlex
from dataclasses import replace
from fnmatch import fnmatchcase
from itertools import product
from random import Random

import constraint
import networkx as nx
import pytest

from oracles import random_puzzle, random_request, solutions
from wordwalk import (
    Board,
    Grid,
    Impossible,
    InputError,
    OutOfTime,
    Puzzle,
    Request,
    answer_problem,
    count_paths,
    draw_grid,
    find_paths,
    generate_board,
    generate_grid,
    is_rare,
    iter_answers,
    path_problem,
    read_puzzle,
)

GRID = Grid(["cat", "tac", "act"])
BOARD = "rok-edn-lci-wfa"
WORDS = "flan\nnow\nwreck\nkid\nferial\nlockdown"


def test_a_problem_in_words():
    problem = path_problem(GRID, "cat", "boggle")
    problem.addVariable("row", range(2))
    problem.addConstraint(lambda cell: cell.row == 1, [0], name="starts on top")
    problem.addConstraint(lambda row: row, ["row"])
    problem.addConstraint("row > 0")
    expected = """Variables:
  0: the letter 'c', from 3 cells
  1: the letter 'a', from 3 cells
  2: the letter 't', from 3 cells
  row: from 2 values
Constraints:
  the tiles spell 'cat'
  tiles in a row are one move apart (king)
  no tile is used twice
  starts on top (on 0)
  added constraint 2 (on row)
  row > 0"""
    assert isinstance(problem, constraint.Problem) and str(problem) == expected
    assert problem.count() == len(problem.getSolutions()) == 5 and str(problem) == expected


@pytest.mark.parametrize("seed", range(120))
def test_a_changed_problem_is_counted_and_ranked(seed):
    random = Random(seed)
    puzzle = random_puzzle(random)
    request = random_request(random, puzzle)
    request = replace(request, length=request.length or 2)
    problem, ranked = (
        answer_problem(puzzle, request),
        list(iter_answers(puzzle, request, sort="common")),
    )
    assert (problem.count(), problem.best(4)) == (len(ranked), ranked[:4])
    problem.addConstraint(
        constraint.NotInSetConstraint({"at", "a", "sea"}), [seed % request.length]
    )
    problem.addConstraint(lambda *chain: chain[0] <= chain[-1], range(request.length))
    kept = [c for c in ranked if c[seed % len(c)] not in ("at", "a", "sea") and c[0] <= c[-1]]
    assert (problem.count(), problem.best(4)) == (len(kept), kept[:4])
    assert bool(problem.conflict()) != bool(kept)
    problem.addVariable("size", [2, 3])
    problem.addConstraint(lambda size, word: len(word) == size, ["size", 0])
    assert problem.best(3) == [(*c, len(c[0])) for c in kept if len(c[0]) in (2, 3)][:3]


def test_a_conflict_has_no_needless_constraint_even_after_solving():
    problem = path_problem(GRID, "cat")
    problem.addConstraint(lambda cell: cell.row == 1, [0], name="top")
    assert problem.conflict() == [] and problem.best(2) == list(find_paths(GRID, "cat"))[:2]
    problem.addConstraint(lambda cell: cell.column < 9, [1], name="harmless")
    problem.addConstraint(lambda cell: cell.row == 3, [1], name="bottom")
    assert problem.getSolution() is None and problem.conflict() == ["top", "bottom"]


@pytest.mark.parametrize(
    ("problem", "names"),
    [
        (lambda: path_problem(GRID, "cow"), ["the tiles spell 'cow'"]),
        (lambda: path_problem(Grid(["axb"]), "ab"), ["tiles in a row are one move apart (king)"]),
        (lambda: path_problem(Grid(["ab"]), "aba", "boggle"), ["no tile is used twice"]),
        (lambda: path_problem(Grid(["ab"]), "aba", "straight"), ["every move is the same"]),
        (
            lambda: answer_problem(
                Puzzle(Board("abc"), ["ab", "ba"]), Request(length=2, exclude=["x"])
            ),
            ["every letter is used, at the last word and no sooner"],
        ),
        (
            lambda: answer_problem(
                read_puzzle(BOARD, WORDS.split()), Request(length=2, include=["kid"])
            ),
            ["the answer has 2 words", "'kid' is used"],
        ),
        (
            lambda: answer_problem(
                read_puzzle(BOARD, WORDS.split()), Request(length=2, start=["flan", "now"])
            ),
            ["the answer has 2 words", "word 1 is 'flan'"],
        ),
    ],
)
def test_the_rule_or_the_request_to_blame(problem, names):
    assert problem().conflict() == names


@pytest.mark.parametrize("question", ["count", "best", "conflict"])
def test_each_question_keeps_its_time_limit(question, ticking):
    problem = answer_problem(read_puzzle(BOARD), Request(length=5))
    problem.addConstraint(lambda *chain: False)
    with pytest.raises(OutOfTime):
        getattr(problem, question)(timeout=0.5)


@pytest.mark.parametrize("solver", [None, constraint.BacktrackingSolver()])
def test_a_problem_survives_a_reset(solver):
    problem = path_problem(GRID, "cat")
    problem.setSolver(solver or problem.getSolver())
    problem.addConstraint(lambda *_: False, name="gone")
    problem.reset()
    assert (problem.getSolutions(), problem.count(), problem.conflict()) == ([], 0, [])
    problem.addVariables("xy", [1, 2])
    problem.addConstraint(lambda x, y: x < y, "xy", name="rising")
    assert problem.getSolutions() == [{"x": 1, "y": 2}] and problem.best() == [(1, 2)]
    problem.addConstraint("x > y")
    assert problem.conflict() == ["rising", "x > y"] and "gone" not in str(problem)


def options_of(request):
    named = [
        f"--{name} {w}" for name in ("start", "include", "exclude") for w in getattr(request, name)
    ]
    numbers = {
        "words": request.length,
        "min-length": request.min_length,
        "max-letters": request.max_letters,
    }
    named += [f"--{name} {number}" for name, number in numbers.items() if number]
    return named + ["--perfect"] * request.perfect


@pytest.mark.parametrize("seed", range(150))
def test_every_no_names_options_that_clash_and_none_that_is_needless(seed, run, save):
    random = Random(seed)
    puzzle = random_puzzle(random)
    typed = {*options_of(random_request(random, puzzle))}
    typed = [o for o in sorted(typed) if "--start" not in o or seed % 2][::-1]
    typed += [f"--include {random.choice(list(puzzle.words))}"]

    def ask(options):
        listed = save("\n".join(puzzle.words))
        how = [[], ["--count"], ["--all"]][seed % 3]
        return run(
            "solve", puzzle.board, "--dict", listed, "--json", *how, *shlex.split(" ".join(options))
        )

    if (ran := ask(typed)).status == 0:
        assert "conflict" not in ran.out
        return
    conflict = json.loads(ran.out)["conflict"]
    assert set(conflict) <= set(typed) and all(option in ran.err for option in conflict)
    assert ask(conflict).status == 1
    for needed in conflict:
        if "--start" not in needed or sum("--start" in option for option in conflict) == 1:
            assert ask([option for option in conflict if option != needed]).status == 0


def test_explaining_changes_no_result(run):
    for asked, lines in [
        (["solve", BOARD, "--max-letters", 16], ["at most 16 letters in all", "Method:"]),
        (["find", "cat/tac", "cat", "--rule", "boggle"], ["0: the letter 'c', from 2 cells"]),
        (["find", "cat/tac", "--match", "c*", "--everyday"], ["fits 'c*'", "no word is rare"]),
    ]:
        explained = run(*asked, "--explain")
        assert explained.out == run(*asked).out and all(line in explained.err for line in lines)


@pytest.mark.parametrize("pattern", ["pl??e*", "*ING", "?a?", "*", "s*t*s", "[p]at"])
def test_match_and_everyday(pattern, run):
    find = ["find", "pers/latg/sine/ters", "--rule", "boggle"]
    expected = [w for w in run(*find).lines if fnmatchcase(w, pattern.lower().replace("[", "[[]"))]
    assert run(*find, "--match", pattern).lines == expected
    everyday = [word for word in expected if not is_rare(word)]
    assert run(*find, "--match", pattern, "--everyday", "--count").out == f"{len(everyday)}\n"
    assert run(*find, "plates", "--match", pattern).status == 2


def test_a_letter_with_a_vowel_sign_is_one_letter_of_a_pattern(run, save):
    assert run("find", "किताब/", "--dict", save("किताब"), "--match", "?ता?").lines == ["किताब"]


@pytest.mark.parametrize("seed", range(60))
def test_any_graph_will_do(seed):
    random = Random(seed)
    graph = [nx.Graph, nx.DiGraph, nx.MultiGraph][seed % 3]()
    graph.add_nodes_from(
        (n, {"tile": random.choice(["a", "B", "ab", ""][: 2 + seed % 3])}) for n in range(6)
    )
    graph.add_edges_from(random.choices(range(6), k=2) for _ in range(14))
    word = "".join(random.choices("ab", k=random.randint(1, 4)))
    every = sorted(p for n in range(1, 5) for p in product(graph, repeat=n) if nx.is_path(graph, p))
    tiles = {node: tile.lower() for node, tile in graph.nodes(data="tile")}
    walks = [p for p in every if all(map(tiles.get, p)) and "".join(map(tiles.get, p)) == word]
    for rule, paths in [
        ("revisit", walks),
        ("boggle", [p for p in walks if len(set(p)) == len(p)]),
    ]:
        assert list(find_paths(graph, word, rule=rule)) == paths
        assert count_paths(graph, word, rule=rule) == len(paths)
        problem = path_problem(graph, word, rule)
        problem.setSolver(constraint.BacktrackingSolver())
        assert solutions(problem) == sorted(tuple(n for n in p for _ in tiles[n]) for p in paths)


def test_a_graph_needs_tiles_and_has_no_straight_lines():
    with pytest.raises(InputError, match="node '0' needs a 'tile'"):
        find_paths(nx.path_graph(2), "a")
    with pytest.raises(InputError, match="need a Grid"):
        find_paths(GRID.graph, "cat", rule="straight")


def test_drawing_the_paths_that_a_caller_found():
    grid = Grid([["Qu", "i"], ["x", "t"]])
    for paths in (find_paths(grid, "quit"), path_problem(grid, "quit").best()):
        assert draw_grid(grid, paths=paths).render() == draw_grid(grid, ["quit"]).render()
    with pytest.raises(Impossible, match="one move apart"):
        draw_grid(GRID, paths=[[(1, 1), (3, 3)]])
    for path in ([], [(9, 9)], "r1c1", [1]):
        with pytest.raises(InputError, match="a path is a list"):
            draw_grid(GRID, paths=[path])


@pytest.mark.parametrize("name", ["a.svg", "a.txt"])
def test_saving_writes_what_the_command_does(name, run, tmp_path):
    for made, asked in [
        (generate_grid(["otter", "heron"], seed=1), ["grid", "otter", "heron"]),
        (generate_board(seed=1), ["board"]),
    ]:
        made.save(tmp_path / name, title="Mine", paper="letter")
        other = tmp_path / f"other-{name}"
        run("generate", *asked, "--seed", 1, "--title", "Mine", "--paper", "letter", "-o", other)
        assert (tmp_path / name).read_bytes() == other.read_bytes()
        with pytest.raises(InputError, match="unknown paper 'a9'"):
            made.save(tmp_path / name, paper="a9")
