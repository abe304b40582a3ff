"""Sharing a worker, and a machine, fairly."""
