"""`If-None-Match`, for the reads whose body is fixed by a `seq`."""

from typing import Any

from flask import Response, request

from rummy_service.platform.http.blueprint import header
from rummy_service.platform.http.responses import no_content

CONDITIONAL: dict[str, Any] = {
    "headers": [header("If-None-Match", "The `ETag` of the answer that you already have.")],
    "responses": {304: {"description": "The answer that you have is still right."}},
}
"""Arguments for `ApiBlueprint.operation`."""


def client_has(seq: int) -> bool:
    return "HTTP_IF_NONE_MATCH" in request.environ and request.if_none_match.contains_weak(str(seq))


def not_modified(seq: int) -> Response:
    response = no_content()
    response.status_code = 304
    response.set_etag(str(seq))
    return response
