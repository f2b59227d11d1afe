"""Any file or argument as text."""
