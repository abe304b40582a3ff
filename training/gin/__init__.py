"""Fits the hard Gin bot's two networks. Run as `python -m training.gin`."""
