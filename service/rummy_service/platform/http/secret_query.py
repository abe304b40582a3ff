"""Keeping the keys in a query string from tracers and error trackers, which record whole URLs."""

import re
from collections.abc import Iterable
from urllib.parse import unquote_plus
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug import Request
from werkzeug.datastructures import MultiDict

_ORIGINAL = "rummy.query_string"
_SECRET = re.compile("watch|invite", re.IGNORECASE)


def redacting_queries(app: WSGIApplication) -> WSGIApplication:
    """WSGI middleware, since those tools read the request before any Flask hook runs."""

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if query := environ.get("QUERY_STRING"):
            environ[_ORIGINAL] = query
            environ["QUERY_STRING"] = redacted = "&".join(map(_redacted, query.split("&")))
            for name in {"RAW_URI", "REQUEST_URI"} & environ.keys():
                environ[name] = f"{environ[name].partition('?')[0]}?{redacted}"
        return app(environ, start_response)

    return serve


def unredacted_args(request: Request) -> MultiDict[str, str]:
    original = {"REQUEST_METHOD": "GET", "QUERY_STRING": request.environ.get(_ORIGINAL, "")}
    return Request(original).args


def _redacted(pair: str) -> str:
    name = pair.partition("=")[0]
    return f"{name}=REDACTED" if _SECRET.search(unquote_plus(name)) else pair
