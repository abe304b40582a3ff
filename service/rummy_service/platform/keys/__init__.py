"""Signing, and encrypting what is stored."""
