"""Letter grids: a grid is a king-move graph, and finding a word is a constraint problem on it."""
