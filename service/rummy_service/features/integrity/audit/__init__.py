"""Checking exports and the database, for those who do not take the service at its word."""
