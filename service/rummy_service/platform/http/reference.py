"""The API's own manual: the spec, a page that shows it with no internet, and each error's page."""

from functools import cache
from importlib.resources import files

from flask import Blueprint, Response, abort, send_from_directory

from rummy_core.moves import Json
from rummy_service.platform.errors import METHOD_NOT_ALLOWED, status_of
from rummy_service.platform.http.blueprint import ERROR_CODES
from rummy_service.platform.http.flat_spec import flat_spec
from rummy_service.platform.http.responses import json_response
from rummy_service.platform.http.spec import spec_text

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Rummy service API</title>
<link rel="icon" href="/docs/favicon-32x32.png">
<link rel="stylesheet" href="/docs/swagger-ui.css">
<div id="docs"></div>
<script src="/docs/swagger-ui-bundle.js"></script>
<script>
  SwaggerUIBundle({url: "/openapi.json", dom_id: "#docs", deepLinking: true, validatorUrl: null});
</script>
</html>
"""


def reference(document: Json) -> Blueprint:
    blueprint = Blueprint("reference", __name__)
    text = cache(lambda: spec_text(document))
    flat_text = cache(lambda: spec_text(flat_spec(document)))
    error_codes = ERROR_CODES | {METHOD_NOT_ALLOWED.code: METHOD_NOT_ALLOWED}

    @blueprint.get("/openapi.json")
    def spec() -> Response:
        return Response(text(), content_type="application/json")

    @blueprint.get("/openapi-flat.json")
    def flat() -> Response:
        return Response(flat_text(), content_type="application/json")

    @blueprint.get("/docs", strict_slashes=False)
    def docs() -> str:
        return _PAGE

    @blueprint.get("/docs/<name>")
    def docs_file(name: str) -> Response:
        return send_from_directory(str(files("flask_swagger_ui") / "dist"), name)

    @blueprint.get("/problems/<code>")
    def problem_type(code: str) -> Response:
        error_code = error_codes.get(code) or abort(404)
        return json_response(
            {"code": error_code.code, "title": error_code.title, "status": status_of(error_code)}
        )

    return blueprint
