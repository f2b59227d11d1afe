"""New Strands boards."""
