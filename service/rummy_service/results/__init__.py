"""How finished matches came out, as rows that can be queried."""
