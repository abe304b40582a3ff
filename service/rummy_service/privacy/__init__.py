"""What cuts across every feature that holds a player's data."""
