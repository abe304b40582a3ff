"""The HTTP API: thin routes, one resource a file, and the schemas that check and describe them."""
