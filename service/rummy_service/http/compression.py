"""Gzip for those who ask. Flask-Compress would rewrite `ETag`, which clients read as a `seq`."""

import gzip

from flask import Response, request

_WORTH_COMPRESSING = 600
_TYPES = ("text/", "application/json", "application/problem+json", "image/svg+xml")


def compress(response: Response) -> Response:
    """An `after_request` hook."""
    if not (response.is_sequence and (response.content_type or "").startswith(_TYPES)):
        return response
    response.headers.add("Vary", "Accept-Encoding")
    if "HTTP_ACCEPT_ENCODING" in request.environ and request.accept_encodings["gzip"]:
        content = response.get_data()
        if len(content) >= _WORTH_COMPRESSING:
            response.set_data(gzip.compress(content, compresslevel=1, mtime=0))
            response.content_encoding = "gzip"
    return response
