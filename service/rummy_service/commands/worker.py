"""`rummy worker`: the sweep and the jobs, apart from the web workers."""

import os
import sys

import click

from rummy_service.platform.cli.options import Unrecorded
from rummy_service.platform.cli.service import CannotRun
from rummy_service.platform.db.migrate import WrongLevel
from rummy_service.server.preflight import preflight
from rummy_service.settings import SettingError


@click.command(cls=Unrecorded)
@click.option("--metrics-port", type=click.IntRange(1, 65535), help="Serve /metrics on this port.")
@click.option("--host", default="127.0.0.1", show_default=True, help="Where /metrics listens.")
def worker(metrics_port: int | None, host: str) -> None:
    """Run clocks, bots and jobs, and serve no API.

    Web workers do all this too, unless RUMMY_WEB_JOBS is off. Any number of either may run.
    """
    try:
        preflight()
    except (SettingError, WrongLevel) as error:
        raise CannotRun(str(error)) from None
    # A new interpreter, because this one imported psycopg before gevent could patch it.
    module = [sys.executable, "-m", "rummy_service.server.standalone"]
    os.execv(sys.executable, [*module, host, str(metrics_port or 0)])
