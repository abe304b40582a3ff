"""Erasure, data export and blocking, which span every feature that holds a player's data."""
