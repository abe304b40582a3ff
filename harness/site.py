"""One deployment: a database, its settings, and the processes that run on it."""

import os
import re
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import httpx
import psutil
import psycopg
from click.testing import CliRunner

from harness.processes import spawned
from harness.schema import migrate
from rummy_service.cli import main
from rummy_service.server.upgrading import upgrade
from rummy_service.service import Service
from rummy_service.settings import read_settings

RUMMY = [sys.executable, "-m", "rummy_service"]


def gunicorn(*options):
    """The Procfile's `web` command."""
    config = "python:rummy_service.server.config"
    return [sys.executable, "-m", "gunicorn", "--config", config, *options]


def clean_environment():
    """The caller's own settings must never reach a test's server."""
    ours = ("RUMMY_", "DATABASE_URL", "PORT", "WEB_CONCURRENCY", "PYTHONDONTWRITEBYTECODE")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)}


def run_rummy(*arguments, on=None, stdin=None, **env):
    """The `rummy` command in this process, `on` a site. A traceback fails the test."""
    unset = dict.fromkeys(os.environ.keys() - clean_environment().keys())
    runner = CliRunner(env=unset | (on.env if on else {}) | env, catch_exceptions=False)
    return runner.invoke(main, list(map(str, arguments)), stdin)


def eventually(look, seconds=60):
    """The first true value that `look` gives. The limit only keeps a failure from hanging."""
    give_up = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < give_up, f"still {found!r} after {seconds} s"
        time.sleep(0.05)
    return found


class Site:
    def __init__(self, folder, database_url=None):
        self.folder = Path(folder)
        self.kind = "postgres" if database_url else "sqlite"
        self.env = {"RUMMY_DATA_DIR": str(folder), "RUMMY_RATE_LIMIT": "off"}
        # However loaded the machine, a bot replies within the request.
        self.env["RUMMY_BOT_SECONDS"] = "20"
        if database_url:
            self.env["DATABASE_URL"] = database_url

    def service(self, **env):
        """As `rummy serve` readies it, but with no background loops. The caller closes it."""
        service = Service(read_settings(self.env | env))
        migrate(service.db)
        upgrade(service, serving=True)
        return service

    def sql(self, statement):
        """Runs one statement behind the service's back, and returns any rows."""
        if self.kind == "postgres":
            connection = psycopg.connect(self.env["DATABASE_URL"], autocommit=True)
        else:
            connection = sqlite3.connect(self.folder / "rummy.sqlite3", 20, isolation_level=None)
        with closing(connection):
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else []

    def rummy(self, *arguments, seconds=120, **env):
        """Runs the `rummy` command to its end."""
        return subprocess.run(
            [*RUMMY, *map(str, arguments)],
            env=clean_environment() | self.env | env,
            capture_output=True,
            text=True,
            timeout=seconds,
            check=False,
        )

    @contextmanager
    def serve(self, workers=1, port=0, **env):
        """`rummy serve`, with real gunicorn workers."""
        command = [*RUMMY, "serve", "--port", str(port), "--workers", str(workers)]
        with running(command, self.env | env) as server:
            yield server


class Server:
    def __init__(self, process, log_file):
        self.process = process
        self._log_file = log_file
        self.port = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        """Whole lines only, while the server may be in the middle of writing one."""
        is_running, written = self.process.poll() is None, self._log_file.read_bytes()
        return (written[: written.rfind(b"\n") + 1] if is_running else written).decode()

    @property
    def workers(self):
        return [child.pid for child in psutil.Process(self.process.pid).children()]

    def wait_until_up(self):
        def address():
            assert self.process.poll() is None, f"the server exited:\n{self.log}"
            return re.search(r"http://(127\.0\.0\.1|localhost|0\.0\.0\.0|\[::\]):(\d+)", self.log)

        self.port = int(eventually(address, 300)[2])

        def answers():
            with suppress(httpx.TransportError):
                return address() and httpx.get(f"{self.url}/openapi.json", timeout=2).is_success

        eventually(answers, 90)

    def kill(self):
        """As a power cut would: master and workers at once."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def stop(self):
        self.process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(15)
        self.kill()


@contextmanager
def running(command, env, cwd=None):
    """Any command that serves and prints its address."""
    env = clean_environment() | env
    with (
        tempfile.NamedTemporaryFile(prefix="rummy-server-", suffix=".log") as log,
        spawned(command, env=env, cwd=cwd, stdout=log, stderr=subprocess.STDOUT) as process,
    ):
        server = Server(process, Path(log.name))
        try:
            server.wait_until_up()
            yield server
        finally:
            if process.poll() is None:
                server.stop()
