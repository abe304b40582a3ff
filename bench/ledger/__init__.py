"""The ledger's speed, and whether another implementation accepts it."""
