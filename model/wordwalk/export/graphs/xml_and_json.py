"""A graph as GraphML, GEXF or node-link JSON."""

from __future__ import annotations

import json
import re

import networkx as nx

from wordwalk.export.graphs.puzzle_graphs import NamedGraph

XML_DECLARATION = '<?xml version="1.0" encoding="utf-8"?>\n'


def to_graphml(graph: NamedGraph) -> str:
    text = "\n".join(nx.generate_graphml(graph, named_key_ids=True))
    # Nodes have a label too, and no two keys may share an id. Readers go by `attr.name`.
    text = text.replace('<key id="label" for="edge"', '<key id="edge_label" for="edge"')
    nodes, first_edge, edges = text.partition("<edge ")
    edges = edges.replace('<data key="label">', '<data key="edge_label">')
    return XML_DECLARATION + nodes + first_edge + edges + "\n"


def to_gexf(graph: NamedGraph) -> str:
    graph = graph.copy()
    for _, node in graph.nodes(data=True):
        node["viz"] = {"position": {"x": node["x"], "y": -node["y"], "z": 0.0}}  # Gephi's y is up.
    text = "\n".join(nx.generate_gexf(graph)).replace(' name=""', "", 1)  # Not in the schema.
    # Today's date would make the same input give other bytes tomorrow.
    return XML_DECLARATION + re.sub(r' lastmodifieddate="[^"]*"', "", text, count=1) + "\n"


def to_json(graph: NamedGraph) -> str:
    data = nx.node_link_data(graph, edges="links")
    # d3 looks for links, and networkx from 3.6 on for edges.
    return json.dumps({**data, "edges": data["links"]}, ensure_ascii=False) + "\n"
