"""The public ledger: one append-only Merkle tree of every match's first and last event."""
