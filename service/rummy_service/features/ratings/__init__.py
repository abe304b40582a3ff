"""Ratings, their history and the leaderboards."""
