"""Letter grids: a grid is a graph of cells, and finding a word is a constraint problem on it."""
