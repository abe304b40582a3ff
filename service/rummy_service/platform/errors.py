"""The errors that any route can give, and the HTTP status of every error code."""

from rummy_core.messages import data_of
from rummy_core.moves import Json
from rummy_core.refusals import ErrorCode

_STATUS_OF_KIND = {"illegal": 422, "not_now": 409, "not_allowed": 403}
_STATUS: dict[str, int] = {}


def status_of(error_code: ErrorCode) -> int:
    return _STATUS.get(error_code.code) or _STATUS_OF_KIND[error_code.kind]


def problem_json(error_code: ErrorCode, detail: str) -> Json:
    return {
        "type": f"/problems/{error_code.code}",
        "title": error_code.title,
        "status": status_of(error_code),
        "code": error_code.code,
        "detail": detail,
        "params": data_of(detail)["params"],
    }


def error_code(status: int, code: str, title: str) -> ErrorCode:
    """Each layer and feature defines its own, in its `errors` module."""
    _STATUS[code] = status
    return ErrorCode(code, title)


BAD_REQUEST = error_code(400, "bad_request", "Unreadable request")
INVALID_JSON = error_code(400, "invalid_json", "Unreadable JSON")
TOKEN_REQUIRED = error_code(401, "token_required", "A token is required")
INVALID_TOKEN = error_code(401, "invalid_token", "Invalid token")
NOT_A_PLAYER = error_code(403, "not_a_player", "Only for players")
NOT_AN_AUDITOR = error_code(403, "not_an_auditor", "Only for auditors")
NOT_AN_APP = error_code(403, "not_an_app", "Only for apps")
NOT_FOUND = error_code(404, "not_found", "Not found")
METHOD_NOT_ALLOWED = error_code(405, "method_not_allowed", "Method not allowed")
BODY_TOO_LARGE = error_code(413, "body_too_large", "Body too large")
INVALID_REQUEST = error_code(422, "invalid_request", "Invalid request")
KEY_REUSED = error_code(422, "idempotency_key_reused", "Idempotency key reused")
RATE_LIMITED = error_code(429, "rate_limited", "Too many requests")
INTERNAL_ERROR = error_code(500, "internal_error", "Internal error")
UNAVAILABLE = error_code(503, "unavailable", "Service unavailable")


# Gunicorn's worker sends these. They stand here so that any app, however it is served, lists them.
NOT_HTTP = BAD_REQUEST.template("not_http", "The request is not well-formed HTTP.")
BAD_HEADER = BAD_REQUEST.template("header", "A header is not well-formed.")
LONG_LINE = BAD_REQUEST.template(
    "long_path", "The path and query are too long; they may hold 4,000 bytes."
)
LONG_HEADERS = BAD_REQUEST.template(
    "long_headers", "There are too many headers, or one is longer than 8,000 bytes."
)
