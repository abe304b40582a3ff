"""Putting every stored secret under the first data key: in an upgrade, a rotation or a recovery."""
