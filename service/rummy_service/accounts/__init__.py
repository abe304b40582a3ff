"""Players, and the tokens by which they and auditors are known."""
