"""Making a match, and getting it to its first deal."""
