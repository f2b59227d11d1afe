"""What a new puzzle holds, and what its solver is told. `make` fills it, and `export` writes it."""
