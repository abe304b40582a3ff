"""The routes of matches, a resource a file."""
