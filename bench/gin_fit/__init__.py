"""Fits the hard Gin bot's two networks. Run as `python -m bench.gin_fit`."""
