"""The SQL of matches. Every statement of a change names its one match, so it can be sharded."""
