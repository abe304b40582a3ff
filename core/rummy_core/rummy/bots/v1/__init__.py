"""Hard as release 0.1.0 played it. Logs hold its moves, so they must never change."""
