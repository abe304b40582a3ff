"""The fault drill: `python -m drill --help`."""
