"""A flask-smorest blueprint on which one decorator routes, guards and documents an operation."""

import re
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, Literal, TypeVar

from flask import Response, request
from flask_smorest import Blueprint
from marshmallow import Schema

from rummy_core.moves import Json
from rummy_core.refusals import Rule
from rummy_service import refusals
from rummy_service.http import paths
from rummy_service.http.context import KEY_PATTERN, authenticate
from rummy_service.http.paging import WatchQuery
from rummy_service.http.parser import Parser
from rummy_service.http.problems import CONTENT_TYPE
from rummy_service.http.schemas import Problem
from rummy_service.identity import require_app, require_player, require_player_or_app

View = TypeVar("View", bound=Callable[..., Response])
Token = Literal["none", "on_demand", "optional", "player", "app", "player_or_app"]
"""With `on_demand`, the view itself calls `authenticate` if it wants to know the caller."""

RULES: dict[str, Rule] = {}
"""Every refusal that some operation lists, by code."""

_SECURITY: dict[Token, list[Json]] = {
    "none": [],
    "on_demand": [{}, {"token": []}],
    "optional": [{}, {"token": []}],
    "player": [{"token": []}],
    "app": [{"token": []}],
    "player_or_app": [{"token": []}],
}
_TOKEN_RULES: dict[Token, list[Rule]] = {
    "none": [],
    "on_demand": [refusals.INVALID_TOKEN],
    "optional": [refusals.INVALID_TOKEN],
    "player": [refusals.TOKEN_REQUIRED, refusals.INVALID_TOKEN, refusals.NOT_A_PLAYER],
    "app": [refusals.TOKEN_REQUIRED, refusals.INVALID_TOKEN, refusals.NOT_AN_APP],
    "player_or_app": [refusals.TOKEN_REQUIRED, refusals.INVALID_TOKEN, refusals.NOT_A_PLAYER],
}
_REQUIRE = {"player": require_player, "app": require_app, "player_or_app": require_player_or_app}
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


def stream_of(message: str) -> Json:
    """A response of server-sent events. OpenAPI 3.1 has no way to describe a stream's items."""
    schema = {
        "type": "string",
        "description": f"Server-sent events. The data of each unnamed message is one `{message}`.",
        "contentSchema": {"$ref": f"#/components/schemas/{message}"},
    }
    return {"content": {"text/event-stream": {"schema": schema}}}


def _described(description: str, **schema: Any) -> Json:
    return {"description": description, "schema": {"type": "string", **schema}}


_IDEMPOTENCY_KEY = header(
    "Idempotency-Key",
    "A new random string for each request. A retry with the same one never acts twice.",
    pattern=KEY_PATTERN,
)
IF_MATCH = header("If-Match", "The `ETag` of the view on which this was decided.")
_ETAG = {"ETag": _described("The `seq` in quotes, for a move's `If-Match`.")}
_RETRY_AFTER = {"Retry-After": _described("How many seconds to wait before trying again.")}


class ApiBlueprint(Blueprint):  # type: ignore[misc]
    ARGUMENTS_PARSER = Parser()

    def __init__(self, name: str, description: str = "", *, tag: str | None = None) -> None:
        """`tag` files the operations under another blueprint's name, in generated clients too."""
        super().__init__(name, __name__, url_prefix="/v1", description=description)
        self.tag = tag or name

    def operation(
        self,
        route: str,
        operation_id: str,
        *,
        token: Token,
        response: type[Schema] | None,
        status: int = 200,
        body: type[Schema] | None = None,
        query: type[Schema] | None = None,
        headers: Iterable[Json] = (),
        idempotent: bool = False,
        etag: bool = False,
        rate_limit: str | None = None,
        errors: Iterable[Rule] = (),
        responses: dict[int, Json] | None = None,
    ) -> Callable[[View], View]:
        """`route`, `arguments`, `response` and `doc` in one, behind the check of the token.

        The view gets its path's values, and `body` and `query` as loaded. `idempotent` documents an
        `Idempotency-Key`. `rate_limit` names a field of `settings.Limits`. `errors` lists those
        beyond what follows from the path, the token, the body and the query.
        """
        method, path = route.split()
        in_path = {name: paths.PARAMETERS[name] for name in re.findall(r"<(\w+)>", path)}
        rules = [*_TOKEN_RULES[token], *(rule for each in in_path.values() for rule in each.errors)]
        rules += [refusals.INVALID_REQUEST] if method == "GET" else _BODY_RULES
        rules += [refusals.KEY_REUSED] if idempotent else []
        rules += [*errors, *_ALWAYS]
        RULES.update({rule.code: rule for rule in rules})
        doc = {
            "operationId": operation_id,
            "security": _SECURITY[token],
            "x-headers": [*headers, *([_IDEMPOTENCY_KEY] if idempotent else [])],
            "responses": _problem_responses(rules) | (responses or {}),
        }
        parameters = [
            {"in": "path", "name": name, "description": each.description, "schema": each.schema}
            for name, each in in_path.items()
        ]

        def decorate(view: View) -> View:
            wrapped = self.response(status, response, headers=_ETAG if etag else None)(view)
            if body:
                required = bool(body().validate({}))
                wrapped = self.arguments(body(), required=required, arg_name="body")(wrapped)
            if query:
                wrapped = self.arguments(query(), location="query", arg_name="query")(wrapped)
            guarded = self._guard(self.doc(**doc)(wrapped), token, bool(body), bool(query))
            guarded.rate_limit = rate_limit  # type: ignore[attr-defined]
            self.route(path, methods=[method], parameters=parameters, tags=[self.tag])(guarded)
            return view

        return decorate

    def _guard(
        self, view: Callable[..., Response], token: Token, takes_body: bool, takes_query: bool
    ) -> Callable[..., Response]:
        parser = self.ARGUMENTS_PARSER

        @wraps(view)
        def guarded(**values: str) -> Response:
            principal = None if token in ("none", "on_demand") else authenticate()
            if token in _REQUIRE:
                _REQUIRE[token](principal)
            in_path = {name: paths.PARAMETERS[name].read(text) for name, text in values.items()}
            # What a route does not take is refused: `…/start` must not ignore entropy sent to it.
            if not takes_query and request.query_string:
                parser.parse(_WATCH_KEY if "match_id" in values else _NOTHING, location="query")
            if not takes_body and request.method not in ("GET", "HEAD"):
                parser.parse(_NOTHING, location="json")
            return view(**in_path)

        return guarded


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
