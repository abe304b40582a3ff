"""`/healthz`, `/readyz` and `/metrics`."""

import logging
from hmac import compare_digest
from ipaddress import ip_address
from urllib.parse import urlsplit

from flask import Blueprint, Response, request
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from werkzeug import Request

from rummy_service.platform.db.errors import Unavailable
from rummy_service.platform.db.migrate import WrongLevel, check_level
from rummy_service.platform.errors import INVALID_TOKEN, UNAVAILABLE
from rummy_service.platform.http.context import current_service, is_api_call
from rummy_service.platform.http.problems import try_again
from rummy_service.platform.http.responses import json_response
from rummy_service.platform.identity import hash_token
from rummy_service.service import Service
from rummy_service.settings import SettingError, Settings

logger = logging.getLogger(__name__)

blueprint = Blueprint("health", __name__)

_NO_TOKEN = INVALID_TOKEN.template(
    "metrics", "Send the operator's metrics token as a bearer token."
)
_NOT_LOCAL = INVALID_TOKEN.template(
    "metrics_elsewhere", "Ask at localhost, with no proxy between, or set RUMMY_METRICS_TOKEN."
)
_OF_PROXIES = ("forwarded", "via", "x-forwarded-", "x-real-ip")

_SCHEMA = UNAVAILABLE.template("schema", "{text}")
_STOPPING = UNAVAILABLE.template("stopping", "The server is stopping.")
_READ_ONLY = UNAVAILABLE.template("read_only", "The database takes no writes; the log says why.")


@blueprint.before_app_request
def refuse_on_schema_mismatch() -> Response | None:
    mismatch = current_service().schema_mismatch
    return (
        try_again(UNAVAILABLE, _SCHEMA.detail(text=mismatch))
        if mismatch and is_api_call()
        else None
    )


@blueprint.get("/healthz")
def alive() -> Response:
    """Asks nothing of the database: restarting this process would not bring that back."""
    return json_response({"status": "ok"})


@blueprint.get("/readyz")
def ready() -> Response:
    service = current_service()
    check_schema(service)
    if service.hub.closed.is_set():
        return try_again(UNAVAILABLE, _STOPPING.detail())
    if service.schema_mismatch:
        return try_again(UNAVAILABLE, _SCHEMA.detail(text=service.schema_mismatch))
    try:
        check_writable(service)
    except Unavailable as error:
        logger.warning("the database takes no writes: %s", error)
        return try_again(UNAVAILABLE, _READ_ONLY.detail())
    return json_response({"status": "ok"})


@blueprint.get("/metrics")
def metrics() -> Response:
    service = current_service()
    check_scraper(request, service.settings)
    headers = {"Cache-Control": "no-store"}
    return Response(service.metrics.text(), 200, headers, content_type=CONTENT_TYPE_PLAIN_0_0_4)


def check_scraper(request: Request, settings: Settings) -> None:
    """Lets in whoever has the token, or with none set, this machine alone."""
    if wanted := settings.metrics_token:
        scheme, _, given = request.headers.get("Authorization", "").partition(" ")
        is_right = compare_digest(hash_token(given.strip()), hash_token(wanted))
        if not (is_right and scheme.lower() == "bearer"):
            raise _NO_TOKEN()
    elif not _is_direct_and_local(request):
        raise _NOT_LOCAL()


def _is_direct_and_local(request: Request) -> bool:
    """A proxy on this machine connects from it too, but adds a header or keeps the public host."""
    if any(name.lower().startswith(_OF_PROXIES) for name, _ in request.headers):
        return False
    try:
        host = urlsplit(f"//{request.headers.get('Host', '')}").hostname
        return _is_loopback(request.remote_addr) and (host == "localhost" or _is_loopback(host))
    except ValueError:
        return False


def _is_loopback(text: str | None) -> bool:
    address = ip_address(text or "")
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def check_writable(service: Service) -> None:
    try:
        service.write_probe.check()
    except Unavailable:
        service.metrics.database_writable.set(0)
        raise
    service.metrics.database_writable.set(1)


def check_schema(service: Service) -> None:
    """At any time the database may be migrated or restored, or a key be added or revoked."""
    try:
        check_level(service.db)
        service.db.check_encoding()
        service.db.check_sharding()
        service.check()
        service.schema_mismatch = None
    except (WrongLevel, SettingError) as error:
        if not service.schema_mismatch:
            logger.error("this release has stopped serving: %s", error)
        service.schema_mismatch = str(error)
