"""New word searches."""
