"""What each decision of an ended hand cost."""
