"""Fits the networks of the hard Rummy bot."""
