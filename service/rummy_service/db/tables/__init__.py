"""The tables, a module for each feature. Times are ms since 1970, by the database's clock."""
