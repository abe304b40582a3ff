"""The rules of Gin Rummy and Rummy, and the match log. Pure: no I/O, clock or global randomness."""
