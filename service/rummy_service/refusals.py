"""What a request can break beyond the rules of play, and the HTTP status of every refusal."""

from rummy_core.messages import data_of
from rummy_core.moves import Json
from rummy_core.refusals import Refusal, Rule

_STATUS_OF_KIND = {"illegal": 422, "not_now": 409, "not_allowed": 403}
_STATUS: dict[str, int] = {}


def status_of(rule: Rule) -> int:
    return _STATUS.get(rule.code) or _STATUS_OF_KIND[rule.kind]


def problem_json(rule: Rule, detail: str) -> Json:
    return {
        "type": f"/problems/{rule.code}",
        "title": rule.title,
        "status": status_of(rule),
        "code": rule.code,
        "detail": detail,
        "params": data_of(detail)["params"],
    }


def _rule(status: int, code: str, title: str) -> Rule:
    _STATUS[code] = status
    return Rule(code, title)


BAD_REQUEST = _rule(400, "bad_request", "Unreadable request")
INVALID_JSON = _rule(400, "invalid_json", "Unreadable JSON")
TOKEN_REQUIRED = _rule(401, "token_required", "A token is required")
INVALID_TOKEN = _rule(401, "invalid_token", "Invalid token")
NOT_A_PLAYER = _rule(403, "not_a_player", "Only for players")
NOT_AN_AUDITOR = _rule(403, "not_an_auditor", "Only for auditors")
NOT_AN_APP = _rule(403, "not_an_app", "Only for apps")
NOT_YOUR_PLAYER = _rule(403, "not_your_player", "Not your player")
GUESTS_OFF = _rule(403, "guests_off", "Guests are switched off")
PLAYER_REVOKED = _rule(403, "player_revoked", "The player has been revoked")
BLOCKED = _rule(403, "blocked", "Blocked")
NOT_SEATED = _rule(403, "not_seated", "No seat in this match")
NOT_THE_CREATOR = _rule(403, "not_the_creator", "Only for the match's creator")
NOT_YOUR_SEAT = _rule(403, "not_your_seat", "Not your seat")
REMOVED = _rule(403, "removed_from_room", "Removed from this room")
NOT_FOUND = _rule(404, "not_found", "Not found")
MATCH_NOT_FOUND = _rule(404, "match_not_found", "No such match")
HAND_NOT_FOUND = _rule(404, "hand_not_found", "No such hand")
SEAT_NOT_FOUND = _rule(404, "seat_not_found", "No such seat")
PLAYER_NOT_FOUND = _rule(404, "player_not_found", "No such player")
TOKEN_NOT_FOUND = _rule(404, "token_not_found", "No such token")
TICKET_NOT_FOUND = _rule(404, "ticket_not_found", "No such ticket")
METHOD_NOT_ALLOWED = _rule(405, "method_not_allowed", "Method not allowed")
HAND_IN_PLAY = _rule(409, "hand_in_play", "The hand is still in play")
MATCH_NOT_OVER = _rule(409, "match_not_over", "The match is not over")
MATCH_QUARANTINED = _rule(409, "match_quarantined", "The match is in quarantine")
CONTRADICTS_LEDGER = _rule(409, "contradicts_ledger", "The log contradicts the ledger")
ROOM_LOG_FULL = _rule(409, "room_log_full", "Too many changes to this room")
TOO_MANY_MATCHES = _rule(409, "too_many_matches", "Too many unfinished matches")
OVERTAKEN = _rule(409, "overtaken", "Another move came first")
EXTERNAL_ID_TAKEN = _rule(409, "external_id_taken", "The external id is another player's")
NOT_A_GUEST = _rule(409, "not_a_guest", "Not a guest")
TOO_MANY_BLOCKS = _rule(409, "too_many_blocks", "Too many blocks")
HAS_A_TICKET = _rule(409, "has_a_ticket", "One ticket at a time")
TICKET_MATCHED = _rule(409, "ticket_matched", "The ticket has a match")
CURSOR_EXPIRED = _rule(410, "cursor_expired", "The cursor has expired")
STALE = _rule(412, "stale_view", "The match has moved on")
BODY_TOO_LARGE = _rule(413, "body_too_large", "Body too large")
INVALID_REQUEST = _rule(422, "invalid_request", "Invalid request")
KEY_REUSED = _rule(422, "idempotency_key_reused", "Idempotency key reused")
INVALID_GUEST_TOKEN = _rule(422, "invalid_guest_token", "Invalid guest token")
INVALID_LINK_CODE = _rule(422, "invalid_link_code", "Invalid link code")
CANNOT_BLOCK_SELF = _rule(422, "cannot_block_self", "You cannot block yourself")
RATE_LIMITED = _rule(429, "rate_limited", "Too many requests")
INTERNAL_ERROR = _rule(500, "internal_error", "Internal error")
UNAVAILABLE = _rule(503, "unavailable", "Service unavailable")

_NO_MATCH = MATCH_NOT_FOUND.template(
    "id",
    "There is no such match, or it is private and needs a player's token, invite or watch key.",
)
_NO_PLAYER = PLAYER_NOT_FOUND.template("id", "There is no player {player:text}.")
_NO_TOKEN = TOKEN_NOT_FOUND.template("id", "The player has no token with that id.")

# Gunicorn's worker sends these. They stand here so that any app, however it is served, lists them.
NOT_HTTP = BAD_REQUEST.template("not_http", "The request is not well-formed HTTP.")
BAD_HEADER = BAD_REQUEST.template("header", "A header is not well-formed.")
LONG_LINE = BAD_REQUEST.template(
    "long_path", "The path and query are too long; they may hold 4,000 bytes."
)
LONG_HEADERS = BAD_REQUEST.template(
    "long_headers", "There are too many headers, or one is longer than 8,000 bytes."
)


def match_not_found() -> Refusal:
    """One answer for a match that does not exist and for one that the caller may not see."""
    return _NO_MATCH()


def player_not_found(player: str) -> Refusal:
    return _NO_PLAYER(player=player)


def token_not_found() -> Refusal:
    return _NO_TOKEN()
