"""The Flask app factory."""

from flask import Flask

from rummy_service.api.bodies import MOST_BYTES
from rummy_service.api.cors import with_cors
from rummy_service.api.problems import handle_problems
from rummy_service.api.reference import reference
from rummy_service.api.spec import add_api
from rummy_service.service import Service
from rummy_service.settings import read_settings


def create_app(service: Service | None = None) -> Flask:
    """Opens nothing and starts nothing. The gunicorn worker adds the background loops."""
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MOST_BYTES + 1
    app.url_map.merge_slashes = False
    app.extensions["rummy"] = service or Service(read_settings())
    app.extensions["openapi"] = add_api(app)
    app.register_blueprint(reference(app.extensions["openapi"]))
    handle_problems(app)
    app.wsgi_app = with_cors(app.wsgi_app)  # type: ignore[method-assign, assignment]
    return app
