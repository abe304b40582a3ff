"""What a hard bot's turn may cost, in milliseconds of CPU, in either game."""

MEAN_TURN_MS = 5
WORST_TURN_MS = 50
