"""Results as JSON and as sentences, the same for every front end."""
