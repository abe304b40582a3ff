"""Play now: tickets, and pairing them into matches."""
