"""Strands: a grid, covered exactly by words."""
