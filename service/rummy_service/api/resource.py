"""A flask-smorest blueprint on which one decorator routes, guards and documents an operation."""

from collections.abc import Callable, Iterable
from functools import update_wrapper
from typing import Any, Literal, TypeVar

from flask_smorest import Blueprint
from marshmallow import Schema

from rummy_core.moves import Json
from rummy_core.refusals import Rule
from rummy_service import refusals
from rummy_service.api import paths
from rummy_service.api.answers import Reply
from rummy_service.api.asking import KEY_PATTERN
from rummy_service.api.bodies import load_body, load_query
from rummy_service.api.dispatch import current_request
from rummy_service.api.problems import CONTENT_TYPE
from rummy_service.api.schemas.paging import WatchQuery
from rummy_service.api.schemas.problems import Problem
from rummy_service.play.callers import token_required

View = TypeVar("View", bound=Callable[..., Reply])
Token = Literal["none", "optional", "player"]

RULES: dict[str, Rule] = {}
"""Every refusal that some operation lists, by code."""

_SECURITY: dict[Token, list[Json]] = {
    "none": [],
    "optional": [{}, {"token": []}],
    "player": [{"token": []}],
}
_TOKEN_RULES: dict[Token, list[Rule]] = {
    "none": [],
    "optional": [refusals.INVALID_TOKEN],
    "player": [refusals.TOKEN_REQUIRED, refusals.INVALID_TOKEN, refusals.NOT_A_PLAYER],
}
_PATH_RULES = {
    "match_id": [refusals.MATCH_NOT_FOUND, refusals.NOT_FOUND],
    "number": [refusals.HAND_NOT_FOUND],
    "seat": [refusals.SEAT_NOT_FOUND],
}
_BODY_RULES = [refusals.INVALID_JSON, refusals.BODY_TOO_LARGE, refusals.INVALID_REQUEST]
_ALWAYS = [
    refusals.BAD_REQUEST,
    refusals.RATE_LIMITED,
    refusals.INTERNAL_ERROR,
    refusals.UNAVAILABLE,
]


_NOTHING = Schema()
# A client may add the key to every URL of a match; where it cannot help, it does no harm.
_WATCH_KEY = WatchQuery()


def header(name: str, description: str, **schema: Any) -> Json:
    return {"in": "header", "name": name, **_described(description, **schema)}


def _described(description: str, **schema: Any) -> Json:
    return {"description": description, "schema": {"type": "string", **schema}}


_IDEMPOTENCY_KEY = header(
    "Idempotency-Key",
    "A new random string for each request. A retry with the same one never acts twice.",
    pattern=KEY_PATTERN,
)
_ETAG = {"ETag": _described("The `seq` in quotes, for a move's `If-Match`.")}
_RETRY_AFTER = {"Retry-After": _described("How many seconds to wait before trying again.")}


class Resource(Blueprint):  # type: ignore[misc]
    def __init__(self, name: str, description: str) -> None:
        super().__init__(name, __name__, url_prefix="/v1", description=description)

    def operation(
        self,
        route: str,
        operation_id: str,
        *,
        token: Token,
        answers: type[Schema] | None,
        status: int = 200,
        body: type[Schema] | None = None,
        query: type[Schema] | None = None,
        headers: Iterable[Json] = (),
        retried: bool = False,
        tagged: bool = False,
        refuses: Iterable[Rule] = (),
        responses: dict[int, Json] | None = None,
    ) -> Callable[[View], View]:
        """The view gets its path's values, and `body` and `query` as loaded.

        `retried` documents an `Idempotency-Key`, and `tagged` an `ETag`. `refuses` lists the rules
        beyond those that follow from the path, the token, the body and the query.
        """
        method, path = route.split()
        in_path = [name for name in paths.PARAMETERS if f"<{name}>" in path]
        rules = [*_TOKEN_RULES[token], *(rule for name in in_path for rule in _PATH_RULES[name])]
        rules += [refusals.INVALID_REQUEST] if method == "GET" else _BODY_RULES
        rules += [refusals.KEY_REUSED] if retried else []
        rules += [*refuses, *_ALWAYS]
        RULES.update({rule.code: rule for rule in rules})
        doc = {
            "operationId": operation_id,
            "security": _SECURITY[token],
            "x-headers": [*headers, *([_IDEMPOTENCY_KEY] if retried else [])],
            "responses": _problem_responses(rules) | (responses or {}),
        }

        def decorate(view: View) -> View:
            described = self.response(status, answers, headers=_ETAG if tagged else None)(view)
            if body:
                needed = bool(body().validate({}))
                described = self.arguments(body, required=needed)(described)
            if query:
                described = self.arguments(query, location="query")(described)
            # flask-smorest's decorators write the spec. Requests skip their four wrappers.
            served = _served(view, token, body() if body else None, query() if query else None)
            update_wrapper(served, self.doc(**doc)(described))
            parameters = [
                {"in": "path", "name": name, **paths.PARAMETERS[name]} for name in in_path
            ]
            self.route(path, methods=[method], parameters=parameters)(served)
            return view

        return decorate


def _served(
    view: Callable[..., Reply], token: Token, body: Schema | None, query: Schema | None
) -> Callable[..., Reply]:
    def served(**values: Any) -> Reply:
        req = current_request()
        if token == "player" and "HTTP_AUTHORIZATION" not in req.environ:
            raise token_required()
        paths.read_path(values)
        # What a route does not take is refused: `…/start` must not deal without entropy sent to it.
        if query:
            values["query"] = load_query(req, query)
        elif req.query_string:
            load_query(req, _WATCH_KEY if "match_id" in values else _NOTHING)
        if body:
            values["body"] = load_body(req, body)
        elif req.method not in ("GET", "HEAD"):
            load_body(req, _NOTHING)
        return view(**values)

    return served


def _problem_responses(rules: Iterable[Rule]) -> dict[int, Json]:
    by_status: dict[int, list[Rule]] = {}
    for rule in dict.fromkeys(rules):
        by_status.setdefault(refusals.status_of(rule), []).append(rule)
    return {
        status: {
            "description": ", ".join(f"`{rule.code}`" for rule in found),
            "content": {CONTENT_TYPE: {"schema": Problem}},
            "x-codes": [rule.code for rule in found],
            **({"headers": _RETRY_AFTER} if status in (429, 503) else {}),
        }
        for status, found in sorted(by_status.items())
    }
