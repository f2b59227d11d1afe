"""The built-in word list, its licence notice, and sample puzzles."""
