"""The error codes of tournaments."""

from rummy_service.platform.errors import error_code

TOURNAMENT_NOT_FOUND = error_code(404, "tournament_not_found", "No such tournament")
ROUND_NOT_FOUND = error_code(404, "round_not_found", "No such round")
NOT_THE_OWNER = error_code(403, "not_the_owner", "Only for the tournament's owner")
TOURNAMENT_STARTED = error_code(409, "tournament_started", "The tournament has started")
TOURNAMENT_OVER = error_code(409, "tournament_over", "The tournament is over")
TOURNAMENT_FULL = error_code(409, "tournament_full", "The tournament is full")
TOO_FEW_PLAYERS = error_code(409, "too_few_players", "Too few players")
TOO_MANY_TOURNAMENTS = error_code(409, "too_many_tournaments", "Too many tournaments")
TOURNAMENT_DAMAGED = error_code(409, "tournament_damaged", "The tournament is damaged")

not_found = TOURNAMENT_NOT_FOUND.template(
    "unknown", "There is no such tournament, or it is private and you need its invite."
)
