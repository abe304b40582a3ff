"""The ledger, the audit and the monitor."""
