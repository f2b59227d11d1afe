"""Fast forms of a cover's constraints. A set of cells is the bits of an integer."""
