"""Questions about cards that belong to no match."""
