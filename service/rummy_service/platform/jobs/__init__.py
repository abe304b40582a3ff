"""Whatever follows from a match: the outbox, and the loop that runs it."""
