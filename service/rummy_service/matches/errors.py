"""The error codes of matches, beyond the rules of play."""

from rummy_core.refusals import INVALID_OPTIONS, Refusal
from rummy_service.platform.errors import error_code

NOT_SEATED = error_code(403, "not_seated", "No seat in this match")
NOT_THE_CREATOR = error_code(403, "not_the_creator", "Only for the match's creator")
NOT_YOUR_SEAT = error_code(403, "not_your_seat", "Not your seat")
REMOVED = error_code(403, "removed_from_room", "Removed from this room")
MATCH_NOT_FOUND = error_code(404, "match_not_found", "No such match")
HAND_NOT_FOUND = error_code(404, "hand_not_found", "No such hand")
SEAT_NOT_FOUND = error_code(404, "seat_not_found", "No such seat")
HAND_IN_PLAY = error_code(409, "hand_in_play", "The hand is still in play")
MATCH_NOT_OVER = error_code(409, "match_not_over", "The match is not over")
MATCH_QUARANTINED = error_code(409, "match_quarantined", "The match is in quarantine")
CONTRADICTS_LEDGER = error_code(409, "contradicts_ledger", "The log contradicts the ledger")
ROOM_LOG_FULL = error_code(409, "room_log_full", "Too many changes to this room")
TOO_MANY_MATCHES = error_code(409, "too_many_matches", "Too many unfinished matches")
TOO_MANY_OFFERS = error_code(409, "too_many_offers", "Too many unanswered offers")
OVERTAKEN = error_code(409, "overtaken", "Another move came first")
STALE = error_code(412, "stale_view", "The match has moved on")
RATED_PROGRAM = INVALID_OPTIONS.template(
    "rated_program", "Player {player:text} is a program, which plays no rated match."
)
_NO_MATCH = MATCH_NOT_FOUND.template(
    "id",
    "There is no such match, or it is private and needs a player's token, invite or watch key.",
)


def match_not_found() -> Refusal:
    """One answer for a match that does not exist and for one that the caller may not see."""
    return _NO_MATCH()
