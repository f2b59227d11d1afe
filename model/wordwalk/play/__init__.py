"""What a player does with a puzzle: a game, its hints, and a review."""
