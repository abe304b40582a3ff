"""`/healthz`, `/readyz` and `/metrics`."""

import logging
from hmac import compare_digest

from flask import Blueprint, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from rummy_service.platform.db.errors import Unavailable
from rummy_service.platform.db.migrate import WrongLevel, check_level
from rummy_service.platform.errors import INVALID_TOKEN, UNAVAILABLE
from rummy_service.platform.http.context import bearer_token, current_service, is_api_call
from rummy_service.platform.http.problems import try_again
from rummy_service.platform.http.responses import json_response
from rummy_service.platform.identity import hash_token
from rummy_service.platform.keys import protection
from rummy_service.service import Service
from rummy_service.settings import SettingError

logger = logging.getLogger(__name__)

blueprint = Blueprint("health", __name__)

_METRICS = INVALID_TOKEN.template("metrics", "Send the operator's metrics token as a bearer token.")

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
    wanted = service.settings.metrics_token
    if wanted and not compare_digest(hash_token(bearer_token() or ""), hash_token(wanted)):
        raise _METRICS()
    headers = {"Cache-Control": "no-store"}
    return Response(service.metrics.text(), 200, headers, content_type=CONTENT_TYPE_PLAIN_0_0_4)


def check_writable(service: Service) -> None:
    try:
        service.write_probe.check()
    except Unavailable:
        service.metrics.database_writable.set(0)
        raise
    service.metrics.database_writable.set(1)


def check_schema(service: Service) -> None:
    """A later release may migrate the database at any time, or a process begin on a data key."""
    try:
        check_level(service.db)
        service.db.check_encoding()
        service.db.check_sharding()
        protection.of(service.db).check()
        service.schema_mismatch = None
    except (WrongLevel, SettingError) as error:
        if not service.schema_mismatch:
            logger.error("this release has stopped serving: %s", error)
        service.schema_mismatch = str(error)
