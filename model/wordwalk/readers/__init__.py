"""From bytes to text, and from text to puzzles, grids and word lists."""
