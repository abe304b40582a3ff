"""`rummy serve`: migrate, then become gunicorn."""

import os
import socket
import sys
from functools import partial

import click

from rummy_service.platform.cli.options import Unrecorded
from rummy_service.platform.cli.service import CannotRun, opened_service, say_waiting
from rummy_service.platform.telemetry.sentry import report_errors_to_sentry
from rummy_service.server import CHECKED_BY
from rummy_service.server.preflight import check
from rummy_service.server.upgrading import upgrade


@click.command(cls=Unrecorded)
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets others in.")
@click.option("--port", type=click.IntRange(0, 65535), help="PORT, or 8000; 0 picks a free one.")
@click.option("--workers", type=click.IntRange(1, 1024), help="WEB_CONCURRENCY, or 2.")
def serve(host: str, port: int | None, workers: int | None) -> None:
    """Migrate the database and serve the table and the API."""
    with opened_service(first=partial(upgrade, serving=True, on_wait=say_waiting)) as service:
        check(service)
        service.keyring.key()
        settings = service.settings
        report_errors_to_sentry(settings)
    listener = _listen(host, settings.port if port is None else port)
    shown = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    address = f"http://{shown}:{listener.getsockname()[1]}"
    click.echo(f"Play at {address}/ and read the API at {address}/docs")
    sys.stdout.flush()
    # A new interpreter, because this one imported psycopg before gevent could patch it.
    gunicorn = [sys.executable, "-m", "gunicorn", "--config", "python:rummy_service.server.config"]
    options = ["--bind", f"fd://{listener.fileno()}", "--workers", str(workers or settings.workers)]
    os.environ[CHECKED_BY] = str(os.getpid())
    os.execv(sys.executable, gunicorn + options)


def _listen(host: str, port: int) -> socket.socket:
    """Listening here makes a taken port one clear line, and the printed address true at once."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "Unknown host"
        raise CannotRun(
            f"Cannot listen on {host}:{port}. {cause}; see --host and --port."
        ) from None
    listener.set_inheritable(True)
    return listener
