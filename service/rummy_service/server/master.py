"""What gunicorn's master does for the service: checks at start-up, logs, and what workers share."""

import logging
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from gunicorn import glogging

from rummy_service.ops import counts, logs
from rummy_service.server import CHECKED_BY, HOW_TO_RUN, WORKER
from rummy_service.settings import doubts, read_settings

logger = logging.getLogger(__name__)

_METRICS = "PROMETHEUS_MULTIPROC_DIR"


class Logger(glogging.Logger):
    """Gunicorn's own lines, as JSON too."""

    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        logs.log_as_json(read_settings().log_level)
        self.error_log.handlers = [logs.JournalHandler()]

    def access(self, *_: Any, **__: Any) -> None:
        """Whatever a platform's flags say: gunicorn's line holds the query, and so watch keys."""


def on_starting(arbiter: Any) -> None:
    if arbiter.cfg.worker_class_str != WORKER:
        sys.exit(f"Error: {HOW_TO_RUN}")
    # This process may not import psycopg, so another one tries the key and the database.
    if os.environ.pop(CHECKED_BY, None) != str(os.getpid()):
        preflight = [sys.executable, "-m", "rummy_service.server.preflight"]
        if subprocess.run(preflight, check=False).returncode:
            sys.exit(1)
    for doubt in doubts():
        logger.warning(doubt)
    counts.share_with_workers()


def when_ready(arbiter: Any) -> None:
    # In memory where possible: writing to a mapped file on a full disk kills the writer.
    memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
    os.environ[_METRICS] = tempfile.mkdtemp(prefix="rummy-metrics-", dir=memory)


def child_exit(arbiter: Any, worker: Any) -> None:
    """A dead worker's gauges go, and its counters stay. The library for this would import ssl."""
    for gauges in Path(os.environ[_METRICS]).glob(f"gauge_live*_{worker.pid}.db"):
        gauges.unlink(missing_ok=True)


def on_exit(arbiter: Any) -> None:
    shutil.rmtree(os.environ[_METRICS], ignore_errors=True)
