"""What gunicorn's master does for the service: checks at start-up, logs, and what workers share."""

import atexit
import logging
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from gunicorn import glogging

from rummy_service.platform.concurrency import counts
from rummy_service.platform.telemetry import logs
from rummy_service.server import CHECKED_BY, WORKER
from rummy_service.settings import read_settings, setting_warnings

logger = logging.getLogger(__name__)

_METRICS = "PROMETHEUS_MULTIPROC_DIR"


class Logger(glogging.Logger):
    """Gunicorn's own lines, as JSON too."""

    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        logs.log_as_json(read_settings().log_level)
        self.error_log.handlers = [logs.JsonHandler()]

    def access(self, *_: Any, **__: Any) -> None:
        """Whatever a platform's flags say: gunicorn's line holds the query, and so watch keys."""


def on_starting(arbiter: Any) -> None:
    if arbiter.cfg.worker_class_str != WORKER:
        sys.exit("Error: Leave out --worker-class: only our own runs the clocks, bots and streams.")
    # This process may not import psycopg, so another one tries the key and the database.
    if os.environ.pop(CHECKED_BY, None) != str(os.getpid()):
        preflight = [sys.executable, "-m", "rummy_service.server.preflight"]
        env = {name: value for name, value in os.environ.items() if name != _METRICS}
        if subprocess.run(preflight, env=env, check=False).returncode:
            sys.exit(1)
    for warning in setting_warnings():
        logger.warning(warning)


def prepare_shared_state() -> None:
    """The rate limits' counts, and the folder in which each worker keeps its metrics."""
    counts.share_with_workers()
    # In memory where possible: writing to a mapped file on a full disk kills the writer.
    memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
    os.environ[_METRICS] = folder = tempfile.mkdtemp(prefix="rummy-metrics-", dir=memory)
    atexit.register(_remove_in_master, os.getpid(), folder)


def child_exit(arbiter: Any, worker: Any) -> None:
    """A dead worker's gauges go, and its counters stay. The library for this would import ssl."""
    for gauges in Path(os.environ[_METRICS]).glob(f"gauge_live*_{worker.pid}.db"):
        gauges.unlink(missing_ok=True)


def _remove_in_master(pid: int, folder: str) -> None:
    # Workers inherit the master's exit handlers.
    if os.getpid() == pid:
        shutil.rmtree(folder, ignore_errors=True)
