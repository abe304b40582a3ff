"""The Flask app factory."""

from functools import partial
from typing import Any

from flask import Flask, Response
from flask_cors import CORS

from rummy_service.accounts.tokens import authenticate
from rummy_service.features import installed
from rummy_service.platform.http import health, messages
from rummy_service.platform.http.access_log import add_access_log
from rummy_service.platform.http.blueprint import ApiBlueprint
from rummy_service.platform.http.compression import compress
from rummy_service.platform.http.context import AUTHENTICATOR
from rummy_service.platform.http.event_source import keep_retrying
from rummy_service.platform.http.limits import add_limits
from rummy_service.platform.http.problems import handle_problems
from rummy_service.platform.http.reference import reference
from rummy_service.platform.http.responses import no_content
from rummy_service.platform.http.secret_query import redacting_queries
from rummy_service.platform.http.spec import add_api
from rummy_service.service import Service

_HOW_TO_RUN = (
    "Run `rummy serve` or `gunicorn --config python:rummy_service.server.config`: "
    "only its own worker runs the clocks, bots and streams."
)


class _App(Flask):
    def log_exception(self, exc_info: Any) -> None:
        """Flask's own line would quote the path, in which a client may have put anything."""
        self.logger.error("a request failed", exc_info=exc_info)

    def make_default_options_response(self) -> Response:
        allowed = super().make_default_options_response().allow
        response = no_content()
        response.headers["Allow"] = ", ".join(sorted(allowed))
        return response


def create_app(service: Service | None = None) -> Flask:
    """Opens nothing and starts nothing. The gunicorn worker adds the background loops."""
    if service is None:
        # A server that loads the app by its name would take moves, and never run a clock.
        raise RuntimeError(_HOW_TO_RUN)
    app = _App(__name__, static_folder=None)
    app.url_map.merge_slashes = False
    app.extensions["rummy"] = service
    app.extensions[AUTHENTICATOR] = partial(authenticate, service)
    # Hooks run in reverse, so the log and the metrics still see the true status.
    app.after_request(keep_retrying)
    add_access_log(app, service)
    app.after_request(compress)
    _allow_other_origins(app)
    _add_features(app, service)
    if service.settings.limits:
        add_limits(app, service.settings, service.settings.limits)
    app.wsgi_app = redacting_queries(app.wsgi_app)  # type: ignore[method-assign, assignment]
    return app


def _add_features(app: Flask, service: Service) -> None:
    features = installed()
    blueprints = [each for feature in features for each in feature.blueprints]
    api = [each for each in blueprints if isinstance(each, ApiBlueprint)]
    schemas = {name: each for feature in features for name, each in feature.schemas.items()}
    webhooks = {name: each for feature in features for name, each in feature.webhooks.items()}
    document = add_api(app, [*api, messages.blueprint], schemas) | {"webhooks": webhooks}
    app.extensions["openapi"] = document
    handle_problems(app)
    for blueprint in (reference(document), health.blueprint, *blueprints):
        if blueprint not in api:
            app.register_blueprint(blueprint)
    for feature in features:
        if feature.install:
            feature.install(app, service)


def _allow_other_origins(app: Flask) -> None:
    """Tokens travel in a header and never in a cookie, so any page may call the API."""
    CORS(
        app,
        # Only a page sends `Origin`; others are spared the bytes. But a cache may keep the spec.
        resources={
            r"/v1/.*": {"always_send": False},
            r"/ledgers?/.*": {},
            r"/openapi(-flat)?\.json": {},
        },
        send_wildcard=True,
        intercept_exceptions=False,
        methods=["GET", "POST", "PUT", "PATCH", "DELETE"],
        expose_headers=[
            "Date",
            "ETag",
            "Idempotency-Key",
            "Location",
            "Retry-After",
            "X-Request-ID",
        ],
        max_age=86_400,
    )
