"""Fast searches for the paths that `moves.py` and `rules.py` define, on sets held as bits."""
