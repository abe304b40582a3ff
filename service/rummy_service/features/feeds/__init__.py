"""What apps are told of their matches: a feed to read, and the same items as webhooks."""
