"""Lists of words. A file becomes rows of cells once, and the rows become entries."""
