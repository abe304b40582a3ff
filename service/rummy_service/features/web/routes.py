"""Serving the table: one page and its static files, which use the public API only.

WhiteNoise would need a build step to put a hash in their paths, and the table has none.
"""

from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from flask import Blueprint, Response, abort, request

_FOLDER = Path(__file__).with_name("static")
_PAGE = "index.html"
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".woff2": "font/woff2",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)

blueprint = Blueprint("web", __name__)


class _Bundle(NamedTuple):
    version: str
    files: dict[str, bytes]


@blueprint.get("/")
def page() -> Response:
    return _served(_PAGE, "no-cache")


@blueprint.get("/table/<version>/<path:name>")
def static_file(version: str, name: str) -> Response:
    if name == _PAGE or name not in _bundle().files:
        abort(404)
    # A page that outlived an upgrade may ask for the last release's file. Nobody may keep that.
    ours = version == _bundle().version
    return _served(name, "public, max-age=31536000, immutable" if ours else "no-store")


@cache
def _bundle() -> _Bundle:
    files = {
        path.relative_to(_FOLDER).as_posix(): path.read_bytes()
        for path in sorted(_FOLDER.rglob("*"))
        if path.suffix in _TYPES
    }
    version = sha256(repr(files).encode()).hexdigest()[:12]
    # Naming every module up front saves a round trip for each level of imports.
    preloads = "\n".join(
        f'<link rel="modulepreload" href="{{files}}/{name}">'
        for name in files
        if name[-3:] == ".js"
    )
    text = files[_PAGE].decode().replace("<!-- modules -->", preloads)
    files[_PAGE] = text.replace("{files}", f"/table/{version}").encode()
    return _Bundle(version, files)


def _served(name: str, caching: str) -> Response:
    headers = {
        "Cache-Control": caching,
        "Content-Security-Policy": _POLICY,
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }
    content = _bundle().files[name]
    response = Response(content, headers=headers, content_type=_TYPES[Path(name).suffix])
    response.set_etag(_bundle().version, weak=True)
    response.make_conditional(request)
    return response
