"""What every layer above stands on. Nothing here knows a match, an account or a feature."""
