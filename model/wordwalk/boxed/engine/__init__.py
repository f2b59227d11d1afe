"""Fast searches for the answers that `rules.py` and `request.py` define, on sets held as bits."""
