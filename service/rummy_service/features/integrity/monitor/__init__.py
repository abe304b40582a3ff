"""Following a ledger from outside: over HTTP, with no database and no key of the service's."""
