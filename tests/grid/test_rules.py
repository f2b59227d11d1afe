import copy
from random import Random

import networkx as nx
import pytest
from constraint import BacktrackingSolver, InSetConstraint, MinConflictsSolver

from oracles import landing, random_grid, random_rule, solutions
from wordwalk import (
    Cell,
    Grid,
    InputError,
    Rule,
    find_paths,
    path_problem,
)
from wordwalk.grid import moves

GRID = Grid(["cat", "tac", "act"])


@pytest.mark.parametrize("seed", range(100))
def test_a_graph_has_an_edge_for_each_move(seed):
    random = Random(seed)
    grid, rule = random_grid(random), random_rule(random)
    graph = rule.graph(grid)
    assert list(graph) == [
        (r, c) for r, row in enumerate(grid.rows, 1) for c, tile in enumerate(row, 1) if tile
    ]
    for cell in graph:
        expected = {landing(grid, cell, move, rule.wrap) for move in rule.moves} - {None}
        assert list(graph[cell]) == sorted(expected)
        if graph.is_directed():
            assert list(graph.pred[cell]) == [other for other in graph if cell in graph[other]]
    assert graph.is_directed() == any((-r, -c) not in rule.moves for r, c in rule.moves)
    assert (len(graph), list(graph.edges)) == (len(list(graph)), list(graph.copy().edges))


def test_graphs_are_the_ones_that_networkx_knows():
    grid = Grid(["abcd"] * 3)
    assert nx.is_isomorphic(grid.graph, nx.strong_product(nx.path_graph(3), nx.path_graph(4)))
    torus = Rule("orthogonal", wrap=True).graph(grid)
    assert nx.is_isomorphic(torus, nx.grid_2d_graph(3, 4, periodic=True))
    assert nx.shortest_path(Rule("e").graph(grid), Cell(1, 1), Cell(1, 3))[1].column == 2
    assert nx.is_frozen(torus) and torus.nodes[1, 2] == {"tile": "b"}
    assert not any(node in torus for node in ["ab", 7, (0, 1), (1, 5), (1, 2, 3), ("a", "b"), []])


def test_moves_can_be_given_in_many_ways():
    same = ["e,s,se", "SE, E S", ["e", "s", (1, 1)], [[1, 1], (0, 1), (1, 0), (0, 1)], "0:1,s,1:+1"]
    assert {Rule(given) for given in same} == {Rule([(0, 1), (1, 0), (1, 1)])}
    assert len(Rule("king,knight").moves) == 16


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ([(0, 1), (0, 0)], r"\(0, 0\)"),
        ("0:0", r"\(0, 0\)"),
        ([], "at least one"),
        (" , ", "at least one"),
        ("e,bishop", "unknown move 'bishop'; choose from king, orthogonal, knight"),
        ((0, 1), "pairs of whole numbers"),
        ([(0.5, 1)], "pairs of whole numbers"),
        ([(1, 2, 3)], "pairs of whole numbers"),
        (None, "pairs of whole numbers"),
    ],
)
def test_bad_moves(given, cause):
    with pytest.raises(InputError, match=cause):
        Rule(given)


@pytest.mark.parametrize("rule", ["knight", None, ["boggle"]])
def test_an_unknown_rule(rule):
    with pytest.raises(InputError, match="choose from revisit, boggle, straight"):
        find_paths(GRID, "cat", rule=rule)


def test_a_new_kind_of_move_is_one_entry(monkeypatch, run):
    monkeypatch.setitem(moves.MOVES, "leap", ((0, 2), (0, -2)))
    assert run("find", "axb", "aba", "--moves", "leap").lines == ["aba r1c1 r1c3 r1c1"]


@pytest.mark.parametrize("stock", [False, True])
def test_a_user_may_add_variables_and_stock_constraints(stock):
    problem = path_problem(GRID, "C-at", "straight")
    if stock:
        problem.setSolver(BacktrackingSolver())
    problem.addVariable("row", [1, 2, 3])
    problem.addConstraint(lambda row, last: row == last.row, ["row", 2])
    assert sorted(found["row"] for found in problem.getSolutions()) == [1, 2, 3]
    problem.addConstraint("row > 1")
    problem.addConstraint(InSetConstraint([(2, 1), (1, 3)]), [2])
    assert problem.getSolutions() == [{0: (2, 3), 1: (2, 2), 2: (2, 1), "row": 2}]
    problem.addConstraint(lambda *everything: False)
    assert problem.getSolution() is None


def test_a_copy_of_a_problem_is_its_own():
    problem = path_problem(GRID, "cat", "straight")
    other = copy.deepcopy(problem)
    other.addConstraint(lambda cell: cell.row == 2, [0])
    assert (len(solutions(other)), len(solutions(problem))) == (1, 3)


def test_a_solver_that_repairs_a_whole_assignment():
    problem = path_problem(GRID, "tact", "boggle")
    every = solutions(problem)
    problem.setSolver(MinConflictsSolver(rand=Random(1)))
    assert tuple(problem.getSolution().values()) in every


def test_a_problem_on_a_large_grid_lists_no_cells(monkeypatch):
    monkeypatch.setattr("wordwalk.grid.tiles.cells_spelling", lambda *_: pytest.fail("listed"))
    assert path_problem(Grid(["a" * 300] * 300), "a" * 9, "boggle").getSolution()[8] == (1, 9)
