"""The Flask app factory."""

from flask import Flask

from rummy_service.api.cors import with_cors
from rummy_service.api.dispatch import App
from rummy_service.api.problems import handle_problems
from rummy_service.api.reference import reference
from rummy_service.api.spec import add_api
from rummy_service.ops.gate import gated
from rummy_service.ops.health import health
from rummy_service.ops.requests import observed
from rummy_service.server import HOW_TO_RUN
from rummy_service.service import Service
from rummy_service.web import blueprint as table


def create_app(service: Service | None = None) -> Flask:
    """Opens nothing and starts nothing. The gunicorn worker adds the background loops."""
    if service is None:
        # A server that loads the app by its name would take moves, and never run a clock.
        raise RuntimeError(HOW_TO_RUN)
    app = App(__name__)
    app.extensions["rummy"] = service
    app.extensions["openapi"] = add_api(app)
    app.register_blueprint(reference(app.extensions["openapi"]))
    app.register_blueprint(health(service))
    app.register_blueprint(table)
    handle_problems(app)
    if service.settings.limits:
        # Flask-Limiter is slow to import, and a server with no limits can do without it.
        from rummy_service.ops.limits import add_limits

        add_limits(app, service.settings, service.settings.limits)
    wrapped = observed(with_cors(gated(app.wsgi_app, service)), service)
    app.wsgi_app = wrapped  # type: ignore[method-assign, assignment]
    return app
