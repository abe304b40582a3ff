"""Logs, metrics and error reports, none of which may hold a card or a secret."""
