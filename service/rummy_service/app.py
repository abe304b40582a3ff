"""The Flask app factory."""

from functools import partial
from typing import Any

from flask import Flask, Response
from flask_cors import CORS
from marshmallow import Schema

from rummy_service.accounts.tokens import authenticate
from rummy_service.features import web
from rummy_service.features.coaching.analysis import routes as analysis
from rummy_service.features.coaching.review import routes as review
from rummy_service.features.feeds import routes as feed
from rummy_service.features.feeds.schemas import WEBHOOKS, WebhookTest
from rummy_service.features.integrity.audit import routes as audit
from rummy_service.features.integrity.ledger import routes as ledger
from rummy_service.features.integrity.ledger.sealing import check_ending
from rummy_service.features.live import routes as live
from rummy_service.features.live.schemas import Nudge
from rummy_service.features.matchmaking import routes as tickets
from rummy_service.features.players.routes import devices, sign_in
from rummy_service.features.players.routes import privacy as privacy
from rummy_service.features.players.routes import profiles as profiles
from rummy_service.features.ratings import routes as ratings
from rummy_service.matches.api import hands, matches, moves, rooms
from rummy_service.platform.http import health, messages
from rummy_service.platform.http.access_log import add_access_log
from rummy_service.platform.http.compression import compress
from rummy_service.platform.http.context import AUTHENTICATOR, ENDING_CHECK
from rummy_service.platform.http.event_source import keep_retrying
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

_API = (
    sign_in.blueprint,
    devices.blueprint,
    privacy.blueprint,
    profiles.blueprint,
    live.nudges_blueprint,
    matches.blueprint,
    rooms.blueprint,
    hands.blueprint,
    review.blueprint,
    moves.blueprint,
    live.blueprint,
    tickets.blueprint,
    ratings.blueprint,
    feed.blueprint,
    audit.blueprint,
    ledger.blueprint,
    analysis.blueprint,
    messages.blueprint,
)
_MESSAGES: dict[str, type[Schema]] = {"Nudge": Nudge, "WebhookTest": WebhookTest}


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
    app.extensions[ENDING_CHECK] = partial(check_ending, service)
    add_access_log(app, service)
    app.after_request(compress)
    _allow_other_origins(app)
    app.extensions["openapi"] = add_api(app, _API, _MESSAGES) | {"webhooks": WEBHOOKS}
    handle_problems(app)
    for blueprint in (
        reference(app.extensions["openapi"]),
        health.blueprint,
        ledger.files,
        web.blueprint,
    ):
        app.register_blueprint(blueprint)
    if service.settings.limits:
        # Flask-Limiter is slow to import, and a server with no limits can do without it.
        from rummy_service.platform.http.limits import add_limits

        add_limits(app, service.settings, service.settings.limits)
    app.wsgi_app = redacting_queries(app.wsgi_app)  # type: ignore[method-assign, assignment]
    return app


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
