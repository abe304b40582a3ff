"""The HTTP service, its storage and the `rummy` command."""
