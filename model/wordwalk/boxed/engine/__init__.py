"""Fast searches for the answers that `constraints.py` defines. Sets are held as bits."""
