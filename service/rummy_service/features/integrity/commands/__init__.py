"""Subcommands of `rummy`, one a file."""
