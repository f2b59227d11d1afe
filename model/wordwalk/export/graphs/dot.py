"""A graph as DOT, pinned to the puzzle's shape. Written directly, since pydot mis-escapes ids."""

from __future__ import annotations

from itertools import chain

from more_itertools import map_reduce, sliced

from wordwalk.content.puzzles import Fields
from wordwalk.export.graphs.puzzle_graphs import NamedGraph
from wordwalk.export.svg.palette import FAINT, colour_of

Edge = tuple[str, str, Fields]

PIXELS_PER_INCH = 64
LONGEST_STRING = 2_000  # Characters; Graphviz refuses one of over 16 KB, but joins pieces with +.


def to_dot(graph: NamedGraph) -> str:
    kind, joint = ("digraph", "->") if graph.is_directed() else ("graph", "--")
    lines = [
        "layout=neato;",
        "outputorder=edgesfirst;",
        "node [shape=circle, fixedsize=true, width=0.45, style=filled, fillcolor=white];",
        'node [fontname="Helvetica"];',
        'edge [fontname="Helvetica", fontsize=11];',
    ]
    for name, node in graph.nodes(data=True):
        x = node["x"] / PIXELS_PER_INCH
        y = -node["y"] / PIXELS_PER_INCH + 0.0
        lines.append(f"{_quote(name)} {_attributes({**node, 'pos': f'{x:.3f},{y:.3f}!'})};")
    edges = list(graph.edges(data=True))
    if edges and all("word" in edge and "order" not in edge for *_, edge in edges):
        kind = f"strict {kind}"
        edges = _bundled(edges)
    for one, other, edge in edges:
        lines.append(f"{_quote(one)} {joint} {_quote(other)} {_attributes(edge | _look(edge))};")
    return "".join([f"{kind} wordwalk {{\n", *(f"  {line}\n" for line in lines), "}\n"])


def _bundled(edges: list[Edge]) -> list[Edge]:
    """Return the edges, with the last of each parallel bundle labelled for all of its words.

    Graphviz draws only that one in a strict graph.
    """
    bundles = map_reduce(edges, lambda edge: edge[:2]).values()
    most = max(map(len, bundles))
    for bundle in bundles:
        one, other, last = bundle[-1]
        words = " ".join(edge["word"] for *_, edge in bundle)
        share = len(bundle) / most
        look = {
            "color": f"{colour_of(0)}{round(70 + 170 * share):02x}",
            "penwidth": f"{0.6 + 5 * share:.1f}",
            "arrowsize": 0.6,
        }
        bundle[-1] = (one, other, last | look | {"label": "", "words": words, "tooltip": words})
    return list(chain(*bundles))


def _look(edge: Fields) -> Fields:
    if "words" in edge:
        return {}
    if "order" in edge:
        colour = colour_of(edge["word_number"] - 1)
        return {"label": edge["order"], "color": colour, "fontcolor": colour, "penwidth": 2}
    look = {"color": FAINT} | ({} if "word" in edge or "one_way" in edge else {"dir": "none"})
    return look | ({"style": "dashed", "arrowhead": "empty"} if "wraps" in edge else {})


def _attributes(values: Fields) -> str:
    return f"[{', '.join(f'{name}={_quote(value)}' for name, value in values.items())}]"


def _quote(value: object) -> str:
    text = str(value)
    if len(text) > LONGEST_STRING:
        return " + ".join(map(_quote, sliced(text, LONGEST_STRING)))
    # Graphviz reads entities such as &lt; even in quoted strings.
    text = text.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
    return f'"{text}"'
