"""Every failure as an RFC 9457 problem with a stable code."""

import logging
from collections.abc import Mapping
from math import ceil
from typing import NoReturn

from flask import Flask, Response, g, request
from werkzeug.exceptions import HTTPException, InternalServerError, MethodNotAllowed, NotFound

from rummy_core.moves import Json
from rummy_core.refusals import ErrorCode, Refusal, quoted
from rummy_service.platform.db.errors import Unavailable
from rummy_service.platform.errors import (
    INTERNAL_ERROR,
    METHOD_NOT_ALLOWED,
    NOT_FOUND,
    RATE_LIMITED,
    UNAVAILABLE,
    problem_json,
)
from rummy_service.platform.http.parser import InvalidFields
from rummy_service.platform.http.responses import json_response
from rummy_service.platform.telemetry.redaction import redacted

CONTENT_TYPE = "application/problem+json"

logger = logging.getLogger(__name__)

_TOO_MANY = RATE_LIMITED.template(
    "limit", "The limit on {what:text} is {limit:text}. Try again in {seconds} s."
)
_NO_DATABASE = UNAVAILABLE.template(
    "database", "The database did not answer. Retry with the same Idempotency-Key."
)
_WRONG_METHOD = METHOD_NOT_ALLOWED.template(
    "method", "This path takes {allowed:text}, not {method:text}."
)
_NO_ROUTE = NOT_FOUND.template("path", "There is nothing at {path:text}; /docs lists the routes.")
_FAILED = INTERNAL_ERROR.template(
    "failed", "The service failed. Retry with the same Idempotency-Key, or tell its operator."
)


def problem(
    error_code: ErrorCode, detail: str, headers: Mapping[str, str] | None = None, **more: object
) -> Response:
    body: Json = problem_json(error_code, detail) | more
    if body["status"] == 401:
        headers = {"WWW-Authenticate": "Bearer", **(headers or {})}
    g.problem_code = error_code.code
    return json_response(body, body["status"], headers=headers, content_type=CONTENT_TYPE)


def try_again(error_code: ErrorCode, detail: str, seconds: int = 1) -> Response:
    return problem(error_code, detail, {"Retry-After": str(seconds)})


def too_many(what: str, limit: object, seconds: float) -> Response:
    wait = max(ceil(seconds), 1)
    refusal = _TOO_MANY(what=what, limit=str(limit), seconds=wait)
    return try_again(refusal.error_code, refusal.detail, wait)


def handle_problems(app: Flask) -> None:
    """Call this after flask-smorest is set up, whose own handler it replaces."""
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(Unavailable, _unavailable)
    app.register_error_handler(HTTPException, _aborted)
    app.register_error_handler(Exception, _leave_unhandled)
    app.register_error_handler(InternalServerError, _failed)


def _refused(refusal: Refusal) -> Response:
    if isinstance(refusal, InvalidFields):
        return problem(refusal.error_code, refusal.detail, errors=refusal.errors)
    return problem(refusal.error_code, refusal.detail)


def _unavailable(error: Unavailable) -> Response:
    logger.warning("the database is unavailable: %s", error)
    return try_again(UNAVAILABLE, _NO_DATABASE.detail())


def _aborted(error: HTTPException) -> Response:
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        detail = _WRONG_METHOD.detail(allowed=allowed, method=quoted(request.method))
        return problem(METHOD_NOT_ALLOWED, detail, {"Allow": allowed})
    if isinstance(error, NotFound):
        return _refused(_NO_ROUTE(path=quoted(request.path, 100)))
    # An extension's `abort` keeps its status and headers, and takes its code from the status.
    error_code = ErrorCode(error.name.lower().replace(" ", "_"), error.name)
    headers = {name: value for name, value in error.get_headers() if name != "Content-Type"}
    return problem(
        error_code, f"The request could not be served: {error.name}.", headers, status=error.code
    )


def _leave_unhandled(error: Exception) -> NoReturn:
    """Flask then logs it and tells any tracer or error tracker, but none of them gets its words."""
    raise redacted(error)


def _failed(_error: InternalServerError) -> Response:
    return _refused(_FAILED())
