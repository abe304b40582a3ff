"""Flask, less the steps of a request that this app has no use for.

It runs no hook before or after a request, opens no session, and routes by path alone. Each of those
steps is small, but together they cost more than the rules of a move do. What every request needs
wraps the app instead, in `app.py`.
"""

from collections.abc import Iterable
from functools import lru_cache, partial
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Request, request
from flask.sessions import NullSession, SessionInterface

from rummy_service.api.answers import Reply, no_content


class _NoSessions(SessionInterface):
    _session = NullSession()

    def open_session(self, app: Flask, request: Request) -> NullSession:
        return self._session


class App(Flask):
    session_interface = _NoSessions()

    def __init__(self, name: str) -> None:
        super().__init__(name, static_folder=None)
        self.url_map.merge_slashes = False
        self._routes = self.url_map.bind("")
        # All the moves and reads of a hand come to the same two paths.
        self._match = lru_cache(maxsize=1024)(partial(self._routes.match, return_rule=True))

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # The router takes `//v1` for `/v1`, so the limits and all else that wraps it must too.
        environ["PATH_INFO"] = "/" + environ.get("PATH_INFO", "").lstrip("/")
        return self.wsgi_app(environ, start_response)

    def create_url_adapter(self, request: Request | None) -> None:
        """One adapter, `_routes`, serves every request."""

    def full_dispatch_request(self) -> Any:
        if self.before_request_funcs or self.after_request_funcs or self.teardown_request_funcs:
            raise RuntimeError("This app runs no request hooks; wrap its `wsgi_app` instead.")
        req = current_request()
        try:
            rule, values = self._match(req.path, req.method)
            req.url_rule, req.view_args = rule, dict(values)
            if req.method == "OPTIONS":
                allowed = sorted(self._routes.allowed_methods(req.path))
                return no_content(("Allow", ", ".join(allowed)))
            reply: Any = self.view_functions[rule.endpoint](**values)
        except Exception as error:
            reply = self.handle_user_exception(error)
        return reply if isinstance(reply, Reply) else self.make_response(reply)

    def do_teardown_request(self, exc: BaseException | None = None) -> None:
        pass


def current_request() -> Request:
    """The request itself, for code that would otherwise go through Flask's proxy many times."""
    found: Request = request._get_current_object()  # type: ignore[attr-defined]
    return found
