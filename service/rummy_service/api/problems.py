"""Every failure as an RFC 9457 problem with a stable code."""

import logging
from collections.abc import Sequence

from flask import Flask, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from rummy_core.refusals import Refusal, Rule, quoted
from rummy_service import refusals
from rummy_service.api.answers import Reply, answer
from rummy_service.api.bodies import InvalidFields
from rummy_service.storage.database import Unavailable

CONTENT_TYPE = "application/problem+json"

logger = logging.getLogger(__name__)


def problem(
    rule: Rule, detail: str, headers: Sequence[tuple[str, str]] = (), **more: object
) -> Reply:
    body, status = refusals.problem_json(rule, detail) | more, refusals.status_of(rule)
    if status == 401:
        headers = [*headers, ("WWW-Authenticate", "Bearer")]
    reply = answer(body, status, headers=headers, content_type=CONTENT_TYPE)
    reply.problem_code = rule.code
    return reply


def try_again(rule: Rule, detail: str, seconds: int = 1) -> Reply:
    return problem(rule, detail, [("Retry-After", str(seconds))])


def handle_problems(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(Unavailable, _unavailable)
    app.register_error_handler(HTTPException, _not_routed)
    app.register_error_handler(Exception, _unexpected)


def _refused(refusal: Refusal) -> Reply:
    if isinstance(refusal, InvalidFields):
        return problem(refusal.rule, refusal.detail, errors=refusal.errors)
    return problem(refusal.rule, refusal.detail)


def _unavailable(error: Unavailable) -> Reply:
    logger.warning("the database is unavailable: %s", error)
    detail = "The database did not answer. Retry with the same Idempotency-Key."
    return try_again(refusals.UNAVAILABLE, detail)


def _not_routed(error: HTTPException) -> Reply:
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        detail = f"This path takes {allowed}, not {quoted(request.method)}."
        return problem(refusals.METHOD_NOT_ALLOWED, detail, [("Allow", allowed)])
    if isinstance(error, NotFound):
        detail = f"There is nothing at {quoted(request.path, 100)}; /docs lists the routes."
        return problem(refusals.NOT_FOUND, detail)
    return problem(refusals.BAD_REQUEST, f"The request could not be served: {error.name}.")


def _unexpected(error: Exception) -> Reply:
    logger.error("a request failed", exc_info=error)
    detail = "The service failed. Retry with the same Idempotency-Key, or tell its operator."
    return problem(refusals.INTERNAL_ERROR, detail)
