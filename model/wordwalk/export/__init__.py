"""Boards and grids, and the walks on them, as graph files and pictures."""
