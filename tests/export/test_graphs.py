import io
import json
import shutil
import subprocess

import networkx as nx
import pytest

from wordwalk import (
    Grid,
    Impossible,
    InputError,
    Rule,
    WordList,
    draw_board,
    draw_grid,
    draw_words,
    read_puzzle,
)

ANSWER = ["flan", "now", "wreck", "kid"]
PUZZLE = read_puzzle("rok-edn-lci-wfa", WordList([*ANSWER, "flown", "rare"]))
AWKWARD = Grid([["<", "&amp;", '"'], ["\\", "\\N", "ü"]])
DRAWINGS = {
    "board": draw_board(PUZZLE),
    "answer": draw_board(PUZZLE, ANSWER),
    "words": draw_words(PUZZLE),
    "awkward": draw_grid(AWKWARD, ["<\\<\\"]),
}
READERS = {
    "graphml": lambda text: nx.read_graphml(io.BytesIO(text.encode())),
    "gexf": lambda text: nx.read_gexf(io.BytesIO(text.encode())),
    "json": lambda text: nx.node_link_graph(json.loads(text), edges="links"),
}
drawings = pytest.mark.parametrize("drawing", DRAWINGS.values(), ids=DRAWINGS)


def contents(graph):
    nodes = {
        name: (n["label"], n["x"], n["y"], n.get("side")) for name, n in graph.nodes(data=True)
    }
    edges = [
        (
            (a, b) if graph.is_directed() else tuple(sorted((a, b))),
            e.get("word", ""),
            e.get("order", 0),
        )
        for a, b, e in graph.edges(data=True)
    ]
    return nodes, sorted(edges)


def test_the_three_graphs():
    sizes = [(len(d.graph), d.graph.number_of_edges()) for d in DRAWINGS.values()]
    assert sizes == [(12, 54), (12, 54 + 11), (12, 6), (6, 11 + 3)]
    assert [e["word"] for e in DRAWINGS["words"].graph["f"]["n"].values()] == ["flan", "flown"]


def test_repeated_steps_keep_their_word_and_order():
    graph = draw_grid(Grid(["ban"]), ["banana"]).graph
    steps = sorted((e["order"], a, b) for a, b, e in graph.edges(data=True) if "word" in e)
    there, back = ("r1c2", "r1c3"), ("r1c3", "r1c2")
    assert steps == [(1, "r1c1", "r1c2"), (2, *there), (3, *back), (4, *there), (5, *back)]


@drawings
@pytest.mark.parametrize("format", READERS)
def test_each_format_reads_back(drawing, format):
    text = drawing.render(format)
    assert contents(READERS[format](text)) == contents(drawing.graph)
    assert "lastmodifieddate" not in text and 'name=""' not in text


@drawings
@pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")
def test_graphviz_draws_the_labels_where_they_belong(drawing):
    ran = subprocess.run(
        ["dot", "-Tjson"], input=drawing.render("dot").encode(), capture_output=True, check=True
    )
    drawn, nodes = json.loads(ran.stdout), drawing.graph.nodes
    words = " ".join(edge.get("words", "") for edge in drawn["edges"]).split()
    if drawing is DRAWINGS["words"]:
        assert (len(drawn["edges"]), sorted(words)) == (5, list(PUZZLE.words))
    else:
        assert len(drawn["edges"]) == drawing.graph.number_of_edges()
    shifts = []
    for node in drawn["objects"]:
        [label] = [op["text"] for op in node["_ldraw_"] if op["op"] == "T"]
        assert label == nodes[node["name"]]["label"]
        x, y = map(float, node["pos"].split(","))
        shifts.append(complex(x, -y) * 64 / 72 - complex(*map(nodes[node["name"]].get, "xy")))
    assert max(abs(shift - shifts[0]) for shift in shifts) < 1


def test_refusals():
    with pytest.raises(Impossible, match="must start with 'n'"):
        draw_board(PUZZLE, ["flan", "kid"])
    with pytest.raises(Impossible, match="'banana' is not in the grid under the boggle rule"):
        draw_grid(Grid(["ban"]), ["banana"], rule="boggle")
    with pytest.raises(InputError, match="40,000 cells"):
        draw_grid(Grid(["a" * 201] * 200))


def test_gexf_has_y_growing_upward():
    graph = READERS["gexf"](draw_grid(Grid(["a", "b"])).render("gexf"))
    assert [node["viz"]["position"]["y"] for node in graph.nodes.values()] == [-32, -96]


@pytest.mark.parametrize("format", READERS)
@pytest.mark.parametrize("words", [[], ["bca"]])
def test_a_grid_is_exported_with_the_rules_moves(format, words):
    drawing = draw_grid(Grid(["abc"]), words, rule=Rule("e", wrap=True))
    graph = READERS[format](drawing.render(format))
    links = [(a, b, "wraps" in e) for a, b, e in graph.edges(data=True) if e.get("one_way")]
    assert links == [("r1c1", "r1c2", False), ("r1c2", "r1c3", False), ("r1c3", "r1c1", True)]
    assert graph.is_directed() and 'dir="none"' not in drawing.render("dot")


def test_json_has_its_edges_under_both_names():
    data = json.loads(DRAWINGS["answer"].render("json"))
    assert data["edges"] == data["links"] and len(data["edges"]) == 65


@pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")
def test_graphviz_takes_a_bundle_of_any_size():
    words = ["ab" + "cb" * n for n in range(200)]
    dot = draw_words(read_puzzle("a-b-c", words)).render("dot")
    [edge] = json.loads(subprocess.check_output(["dot", "-Tjson"], input=dot.encode()))["edges"]
    assert (edge["words"].split(), dot.count("->")) == (words, 200)
