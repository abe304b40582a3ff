"""Analysis of any cards, and the review and replay of a hand."""
