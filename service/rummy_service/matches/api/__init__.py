"""The routes of matches, and their schemas and views."""
