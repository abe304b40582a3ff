"""Rooms, hands and moves: the core's decisions joined to the database."""
