"""A new puzzle, and what its solver is told. `make` writes these, and `export` reads them."""
