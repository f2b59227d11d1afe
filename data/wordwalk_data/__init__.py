"""The built-in words, what Strands needs to know of them, fonts, and sample puzzles."""
