"""The core's decisions joined to storage: everything that a request or the sweep can do."""
