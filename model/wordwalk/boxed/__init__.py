"""Letter Boxed: a board is a graph of letters, and an answer is a walk that visits them all."""
