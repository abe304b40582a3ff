"""The schemas that check requests about matches, and describe the answers."""
