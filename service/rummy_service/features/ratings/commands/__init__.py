"""The commands that ratings add to `rummy`."""
