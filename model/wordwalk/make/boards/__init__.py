"""New Letter Boxed boards."""
