"""Waking the clients who wait for a match to move, whichever process it moved in."""
