"""Sizes beyond which input is refused."""

MIB = 1 << 20
MAX_FILE_BYTES = 64 * MIB
MAX_LINE_BYTES = 1 * MIB
MAX_FETCHED_BYTES = 4 * MIB
MAX_PIXELS = 210_000_000
MAX_PDF_PAGES = 2_000
MAX_BOARD_LETTERS = 31  # The engine's tables double with each letter.
MAX_GRID_CELLS = 4_000_000
MAX_EXPORTED_CELLS = 40_000
MAX_EXPORTED_EDGES = 400_000
MAX_ARRANGED_NODES = 400  # Of a graph to draw, if they have no positions.
MAX_MADE_SIDE = 100
MAX_HIDDEN_WORDS = 300
MAX_MADE_PUZZLES = 1_000
MAX_PRINTED_TEXT = 300  # Characters of a title, a clue or a message.
MAX_SUBMITTED_FILES = 20_000  # Of one student.
MAX_TAR_BYTES, MAX_TAR_FILES = 8192 * MIB, 1_000_000  # Unpacked, of a whole class.
MAX_COVERED_CELLS = 144
MAX_PIECES = 500_000  # Places of all the words that might cover a grid.
MAX_TABULATED = 4_000_000  # Rows that are tested to turn one rule into a table.
MAX_INFLECTED_WORDS = 5_000_000  # Of a Hunspell dictionary.
MAX_WORD_LETTERS = 1_000
MAX_LISTED_WORDS = 200  # Listing and ranking recurse once a word; counting has no limit.
