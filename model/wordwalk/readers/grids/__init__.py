"""Finding the grid in a text, among titles, labels, word lists and keys.

No layout is assumed. Each proposes the blocks of lines that it can read, the proposals compete, and
the winner must account for every line: as a row, in a note, or in a refusal.
"""
