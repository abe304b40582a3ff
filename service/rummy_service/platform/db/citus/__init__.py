"""A database that Citus shards by match. On any other, nothing here sends a statement."""
