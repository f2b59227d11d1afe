"""A puzzle as a networkx graph, and that graph as a file."""
