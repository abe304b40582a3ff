"""`/healthz`, `/readyz` and `/metrics`, and the loops that keep them true."""

import logging
from hmac import compare_digest

from flask import Blueprint, Response, request
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from rummy_core.refusals import Refusal
from rummy_service.api.answers import Reply, answer
from rummy_service.api.asking import token_hash
from rummy_service.api.problems import try_again
from rummy_service.background import Background
from rummy_service.ops import logs
from rummy_service.play.callers import hash_token
from rummy_service.refusals import INVALID_TOKEN, UNAVAILABLE
from rummy_service.service import Service
from rummy_service.storage.migrate import WrongLevel, check_level

logger = logging.getLogger(__name__)

_GAUGE_SECONDS = 0.25
_FLUSH_SECONDS = 0.1
_LEVEL_SECONDS = 2


def health(service: Service) -> Blueprint:
    blueprint = Blueprint("health", __name__)

    @blueprint.get("/healthz")
    def alive() -> Reply:
        """Asks nothing of the database: restarting this process would not bring that back."""
        return answer({"status": "ok"})

    @blueprint.get("/readyz")
    def ready() -> Reply:
        look_at_level(service)
        if why := "The server is stopping." if service.hub.closed.is_set() else service.unfit:
            return try_again(UNAVAILABLE, why)
        return answer({"status": "ok"})

    @blueprint.get("/metrics")
    def metrics() -> Response:
        wanted = service.settings.metrics_token
        if wanted and not compare_digest(token_hash(request.environ) or b"", hash_token(wanted)):
            raise Refusal(INVALID_TOKEN, "Send the operator's metrics token as a bearer token.")
        headers = {"Cache-Control": "no-store"}
        return Response(service.metrics.text(), 200, headers, content_type=CONTENT_TYPE_PLAIN_0_0_4)

    return blueprint


def look_at_level(service: Service) -> None:
    """A later release may migrate the database at any time, and say that this one must stop."""
    try:
        check_level(service.db)
        service.unfit = None
    except WrongLevel as error:
        if not service.unfit:
            logger.error("this release has stopped serving: %s", error)
        service.unfit = str(error)


def keep_watch(service: Service, background: Background) -> None:
    metrics = service.metrics
    metrics.workers.set(1)
    metrics.pool_size.set(service.db.most_connections)

    def read_gauges() -> None:
        metrics.open_streams.set(service.hub.waiting)
        metrics.pool_in_use.set(service.db.connections_in_use)
        metrics.sweep_lag.labels("people").set(background.sweep.lag_seconds)
        metrics.sweep_lag.labels("bots").set(background.bots_sweep.lag_seconds)

    read_gauges()
    background.repeat("gauges", read_gauges, _GAUGE_SECONDS)
    background.repeat("log", logs.journal.flush, _FLUSH_SECONDS)
    background.repeat("level", lambda: look_at_level(service), _LEVEL_SECONDS)
