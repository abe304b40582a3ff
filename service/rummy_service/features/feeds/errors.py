"""The error codes of the feed."""

from rummy_service.platform.errors import error_code

CURSOR_EXPIRED = error_code(410, "cursor_expired", "The cursor has expired")
