"""Fitting the weights that the bots and the review use."""
