"""The fair-play report of a player, from their latest logs. It stores nothing."""
