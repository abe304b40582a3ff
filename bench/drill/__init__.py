"""The fault drill: `python -m bench.drill --help`."""
