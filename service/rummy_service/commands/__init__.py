"""The subcommands of `rummy`, one a file."""
