"""Letter Boxed boards: typed, saved, or fetched for a day."""
