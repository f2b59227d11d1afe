"""Words: how they are spelled and compared, lists of them, and how rare they are."""
