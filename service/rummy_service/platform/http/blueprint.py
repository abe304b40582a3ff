"""A flask-smorest blueprint on which one decorator routes, guards and documents an operation."""

import re
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, Literal, TypeVar

from flask import Response, request
from flask_smorest import Blueprint
from marshmallow import Schema

from rummy_core.moves import Json
from rummy_core.refusals import ErrorCode
from rummy_service.platform.errors import (
    BAD_REQUEST,
    BODY_TOO_LARGE,
    INTERNAL_ERROR,
    INVALID_JSON,
    INVALID_REQUEST,
    INVALID_TOKEN,
    KEY_REUSED,
    NOT_A_PLAYER,
    NOT_AN_APP,
    RATE_LIMITED,
    TOKEN_REQUIRED,
    UNAVAILABLE,
    status_of,
)
from rummy_service.platform.http.context import KEY_PATTERN, authenticate
from rummy_service.platform.http.fields import Input
from rummy_service.platform.http.paging import WatchQuery
from rummy_service.platform.http.parser import Parser
from rummy_service.platform.http.paths import PathParameter
from rummy_service.platform.http.problems import CONTENT_TYPE
from rummy_service.platform.http.schemas import Problem
from rummy_service.platform.identity import require_app, require_player, require_player_or_app

View = TypeVar("View", bound=Callable[..., Response])
Token = Literal["none", "on_demand", "optional", "player", "app", "player_or_app"]
"""With `on_demand`, the view itself calls `authenticate` if it wants to know the caller."""

ERROR_CODES: dict[str, ErrorCode] = {}
"""Every refusal that some operation lists, by code."""

_SECURITY: dict[Token, list[Json]] = {
    "none": [],
    "on_demand": [{}, {"token": []}],
    "optional": [{}, {"token": []}],
    "player": [{"token": []}],
    "app": [{"token": []}],
    "player_or_app": [{"token": []}],
}
_TOKEN_ERRORS: dict[Token, list[ErrorCode]] = {
    "none": [],
    "on_demand": [INVALID_TOKEN],
    "optional": [INVALID_TOKEN],
    "player": [TOKEN_REQUIRED, INVALID_TOKEN, NOT_A_PLAYER],
    "app": [TOKEN_REQUIRED, INVALID_TOKEN, NOT_AN_APP],
    "player_or_app": [TOKEN_REQUIRED, INVALID_TOKEN, NOT_A_PLAYER],
}
_REQUIRE = {"player": require_player, "app": require_app, "player_or_app": require_player_or_app}
_BODY_ERRORS = [INVALID_JSON, BODY_TOO_LARGE, INVALID_REQUEST]
_ALWAYS = [
    BAD_REQUEST,
    RATE_LIMITED,
    INTERNAL_ERROR,
    UNAVAILABLE,
]


_NOTHING = Input()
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


IDEMPOTENCY_KEY = header(
    "Idempotency-Key",
    "A new random string for each request. A retry with the same one never acts twice.",
    pattern=KEY_PATTERN,
)
IF_MATCH = header("If-Match", "The `ETag` of the view on which this was decided.")
_ETAG = {"ETag": _described("The `seq` in quotes, for a move's `If-Match`.")}
_RETRY_AFTER = {"Retry-After": _described("How many seconds to wait before trying again.")}


class ApiBlueprint(Blueprint):  # type: ignore[misc]
    ARGUMENTS_PARSER = Parser()

    def __init__(
        self,
        name: str,
        description: str = "",
        *,
        tag: str | None = None,
        paths: Iterable[PathParameter] = (),
    ) -> None:
        """`tag` files the operations under another blueprint's name, in generated clients too.

        `paths` describes every `<name>` that stands in its routes.
        """
        super().__init__(name, __name__, url_prefix="/v1", description=description)
        self.tag = tag or name
        self._paths = {each.name: each for each in paths}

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
        errors: Iterable[ErrorCode] = (),
        responses: dict[int, Json] | None = None,
    ) -> Callable[[View], View]:
        """`route`, `arguments`, `response` and `doc` in one, behind the check of the token.

        The view gets its path's values, and `body` and `query` as loaded. `idempotent` documents an
        `Idempotency-Key`. `rate_limit` names a field of `settings.Limits`. `errors` lists those
        beyond what follows from the path, the token, the body and the query.
        """
        method, path = route.split()
        in_path = {name: self._paths[name] for name in re.findall(r"<(\w+)>", path)}
        error_codes = [
            *_TOKEN_ERRORS[token],
            *(error_code for each in in_path.values() for error_code in each.errors),
        ]
        error_codes += [INVALID_REQUEST] if method == "GET" else _BODY_ERRORS
        error_codes += [KEY_REUSED] if idempotent else []
        error_codes += [*errors, *_ALWAYS]
        ERROR_CODES.update({error_code.code: error_code for error_code in error_codes})
        doc = {
            "operationId": operation_id,
            "security": _SECURITY[token],
            "x-headers": [*headers, *([IDEMPOTENCY_KEY] if idempotent else [])],
            "responses": _problem_responses(error_codes) | (responses or {}),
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
            changing = values.get("match_id") if takes_body else None
            principal = None if token in ("none", "on_demand") else authenticate(changing)
            if token in _REQUIRE:
                _REQUIRE[token](principal)
            in_path = {name: self._paths[name].read(text) for name, text in values.items()}
            # What a route does not take is refused: `…/start` must not ignore entropy sent to it.
            if not takes_query and request.query_string:
                parser.parse(_WATCH_KEY if "match_id" in values else _NOTHING, location="query")
            if not takes_body and request.method not in ("GET", "HEAD"):
                parser.parse(_NOTHING, location="json")
            return view(**in_path)

        return guarded


def _problem_responses(error_codes: Iterable[ErrorCode]) -> dict[int, Json]:
    by_status: dict[int, list[ErrorCode]] = {}
    for error_code in dict.fromkeys(error_codes):
        by_status.setdefault(status_of(error_code), []).append(error_code)
    return {
        status: {
            "description": ", ".join(f"`{error_code.code}`" for error_code in found),
            "content": {CONTENT_TYPE: {"schema": Problem}},
            "x-codes": [error_code.code for error_code in found],
            **({"headers": _RETRY_AFTER} if status in (429, 503) else {}),
        }
        for status, found in sorted(by_status.items())
    }
