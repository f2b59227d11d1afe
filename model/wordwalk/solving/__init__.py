"""What every puzzle shares: a statement of constraints, and the problem that is built from it."""
