"""Fast searches for the paths that `moves.py` and `constraints.py` define. Sets are bits."""
