"""Gzip for those who ask. Flask-Compress would rewrite `ETag`, which clients read as a `seq`."""

import gzip
import zlib
from collections.abc import Iterable, Iterator

from flask import Response, request

_WORTH_COMPRESSING = 600
_TYPES = ("text/", "application/json", "application/problem+json", "image/svg+xml")


def compress(response: Response) -> Response:
    """An `after_request` hook."""
    can_compress = response.is_sequence or response.mimetype == "application/json"
    if not (can_compress and (response.content_type or "").startswith(_TYPES)):
        return response
    response.headers.add("Vary", "Accept-Encoding")
    if "HTTP_ACCEPT_ENCODING" in request.environ and request.accept_encodings["gzip"]:
        if not response.is_sequence:
            response.response = _gzipped(response.iter_encoded())
            response.content_encoding = "gzip"
        elif len(content := response.get_data()) >= _WORTH_COMPRESSING:
            response.set_data(gzip.compress(content, compresslevel=1, mtime=0))
            response.content_encoding = "gzip"
    return response


def _gzipped(parts: Iterable[bytes]) -> Iterator[bytes]:
    compressor = zlib.compressobj(level=1, wbits=16 + zlib.MAX_WBITS)
    yield from map(compressor.compress, parts)
    yield compressor.flush()
