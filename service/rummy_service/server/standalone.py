"""The process that `rummy worker` becomes: the sweep and the jobs, and no API."""

from gevent import monkey

if __name__ == "__main__":
    # Before psycopg is imported, so that a frozen database is given up on here too.
    monkey.patch_all()

import logging
import signal
import sys
import threading
from wsgiref.types import WSGIApplication

import gevent
from gevent.pywsgi import WSGIServer
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from werkzeug import Request, Response

from rummy_core.refusals import Refusal
from rummy_service.platform.http.health import check_scraper
from rummy_service.platform.telemetry import logs
from rummy_service.platform.telemetry.sentry import report_errors_to_sentry
from rummy_service.server.background import Background
from rummy_service.service import Service
from rummy_service.settings import read_settings

logger = logging.getLogger("rummy_service.worker")


def metrics_app(service: Service) -> WSGIApplication:
    @Request.application
    def answer(request: Request) -> Response:
        try:
            check_scraper(request, service.settings)
        except Refusal as refusal:
            return Response(refusal.detail, 401, {"WWW-Authenticate": "Bearer"})
        return Response(service.metrics.text(), content_type=CONTENT_TYPE_PLAIN_0_0_4)

    return answer


def run(metrics_host: str, metrics_port: int) -> None:
    service = Service(read_settings())
    logs.log_as_json(service.settings.log_level)
    report_errors_to_sentry(service.settings)
    if metrics_port:
        try:
            WSGIServer((metrics_host, metrics_port), metrics_app(service), log=None).start()
        except OSError as error:
            sys.exit(f"Error: Cannot listen on {metrics_host}:{metrics_port}. {error.strerror}.")
    stopping = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        gevent.signal_handler(number, stopping.set)
    background = Background(service)
    background.start(serving=False)
    logger.info("running the sweep and the jobs")
    stopping.wait()
    background.stop()
    logs.buffer.flush()


if __name__ == "__main__":
    run(sys.argv[1], int(sys.argv[2]))
