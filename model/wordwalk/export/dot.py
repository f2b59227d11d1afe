"""A graph as DOT, pinned to the puzzle's shape. Written directly, since pydot mis-escapes ids."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from wordwalk.export.palette import FAINT, colour_of

if TYPE_CHECKING:
    import networkx as nx

PIXELS_PER_INCH = 64


def to_dot(graph: nx.Graph[str]) -> str:
    kind, joint = ("digraph", "->") if graph.is_directed() else ("graph", "--")
    lines = [
        "layout=neato;",
        "outputorder=edgesfirst;",
        "node [shape=circle, fixedsize=true, width=0.45, style=filled, fillcolor=white];",
        'node [fontname="Helvetica"];',
        'edge [fontname="Helvetica", fontsize=11];',
    ]
    for name, node in graph.nodes(data=True):
        x, y = node["x"] / PIXELS_PER_INCH, -node["y"] / PIXELS_PER_INCH + 0.0
        lines.append(f"{_quote(name)} {_attributes({**node, 'pos': f'{x:.3f},{y:.3f}!'})};")
    for one, other, edge in graph.edges(data=True):
        lines.append(f"{_quote(one)} {joint} {_quote(other)} {_attributes(edge | _look(edge))};")
    return "".join([f"{kind} wordwalk {{\n", *(f"  {line}\n" for line in lines), "}\n"])


def _look(edge: Mapping[str, Any]) -> dict[str, Any]:
    if "order" in edge:
        colour = colour_of(edge["word_number"] - 1)
        return {"label": edge["order"], "color": colour, "fontcolor": colour, "penwidth": 2}
    look = {"color": FAINT} | ({} if "word" in edge or "one_way" in edge else {"dir": "none"})
    return look | ({"style": "dashed", "arrowhead": "empty"} if "wraps" in edge else {})


def _attributes(values: Mapping[str, Any]) -> str:
    return f"[{', '.join(f'{name}={_quote(value)}' for name, value in values.items())}]"


def _quote(value: object) -> str:
    # Graphviz reads entities such as &lt; even in quoted strings.
    text = str(value).replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
    return f'"{text}"'
