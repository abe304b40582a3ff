"""One file for each feature: its steps, its invariants and its final checks."""
