"""Packing finished matches, so that each takes a tenth of the disk."""
