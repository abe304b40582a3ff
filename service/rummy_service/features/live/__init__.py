"""Long polls and streams."""
