from itertools import combinations, pairwise
from xml.etree import ElementTree

import networkx as nx
import pytest

from wordwalk import Board, Grid, Rule, draw_board, draw_grid, draw_words, read_puzzle
from wordwalk.export.svg.graph_picture import graph_svg


def texts(svg):
    found = ElementTree.fromstring(svg).iterfind(".//{*}text")
    return [(text.text, complex(float(text.get("x")), float(text.get("y")))) for text in found]


def test_four_sides_are_placed_as_in_the_game_with_numbered_steps_and_a_legend():
    svg = draw_board(read_puzzle("rok-edn-lci-wfa"), ["flan", "now"]).render()
    at = dict(texts(svg))
    for order in ("WROKE", "WLCIE"):
        assert all(at[a].real < at[b].real for a, b in pairwise(order))
    for order in ("REDNL", "RWFAL"):
        assert all(at[a].imag < at[b].imag for a, b in pairwise(order))
    assert {"1", "2", "3", "4", "5", "FLAN", "NOW"} <= at.keys() and "6" not in at


@pytest.mark.parametrize(
    "sides",
    [
        "a-b-c",
        "abcdefghi-jklmnopqr-stuvwxyz",
        "a-b-cdefghijklmnopqrstuvwxy-z",
        "-".join("abcdefghijklmnopqrstuvwxyz"),
    ],
)
def test_letters_never_crowd_each_other_or_leave_the_page(sides):
    svg = Board(sides.split("-"))._repr_svg_()
    spots = [spot for _, spot in texts(svg)]
    assert min(abs(a - b) for a, b in combinations(spots, 2)) > 40
    left, top, width, height = map(float, ElementTree.fromstring(svg).get("viewBox").split())
    assert all(left < s.real < left + width and top < s.imag < top + height for s in spots)


def test_steps_there_and_back_have_curves_of_their_own():
    svg = ElementTree.fromstring(draw_grid(Grid(["ban"]), ["banana"]).render())
    controls = [path.get("d").split()[1] for path in svg.iterfind(".//{*}path")]
    assert len(set(controls)) == len(controls) == 5 + 1  # The legend has one more.


def test_tiles_stay_text():
    svg = draw_grid(Grid([["<", "&", '"', "\\", "]]>"]]), ["<&"]).render()
    assert {"<", "&", '"', "\\", "]]>", "<&"} <= {text for text, _ in texts(svg)}


def test_puzzles_display_themselves():
    puzzle = read_puzzle("rok-edn-lci-wfa")
    for shown in (puzzle, puzzle.board, Grid(["ab"]), draw_words(puzzle)):
        assert ElementTree.fromstring(shown._repr_svg_()).tag.endswith("svg")
    assert Grid(["a" * 201] * 200)._repr_svg_() is None


def test_a_step_over_an_edge_goes_out_to_a_ghost_and_comes_in_from_one():
    svg = draw_grid(Grid(["abc"]), ["ca"], rule=Rule("e", wrap=True)).render()
    row = sorted((at.real, text) for text, at in texts(svg) if text in "ABC")
    assert "".join(text for _, text in row) == "CABCA"
    assert "e moves and wrap-around" in dict(texts(svg))


def test_a_two_way_edge_of_a_directed_graph_is_drawn_once():
    graph = nx.path_graph(2)
    nx.set_node_attributes(graph, "a", "tile")
    at = {0: 0j, 1: 100 + 0j}
    assert graph_svg(graph.to_directed(), at, []) == graph_svg(graph, at, [])
