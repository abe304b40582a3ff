"""Whether the review means what it says."""
