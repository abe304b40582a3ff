"""A throwaway PostgreSQL cluster, which works for root too."""

import os
import pwd
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil
import psycopg

from harness.ports import free_port
from harness.processes import cleanup

# A test may have frozen the server, which then heeds no other signal.
_STOP_AND_REMOVE = """
kill -s CONT "$(head -n 1 "$2/data/postmaster.pid")"
"$1/pg_ctl" stop -w -m immediate -D "$2/data"
rm -rf "$2"
"""


def find_binaries():
    """The folder that holds `initdb`, or None."""
    if on_path := shutil.which("initdb"):
        return Path(on_path).resolve().parent
    patterns = ("usr/lib/postgresql/*/bin", "usr/pgsql-*/bin", "opt/homebrew/opt/postgresql*/bin")
    found = [path for pattern in patterns for path in Path("/").glob(f"{pattern}/initdb")]
    return max(found).parent if found else None


def unprivileged(folder):
    """Popen's options for a server that refuses to run as root. It is given the folder."""
    if os.geteuid() != 0:
        return {}
    nobody = pwd.getpwnam("nobody")
    os.chown(folder, nobody.pw_uid, nobody.pw_gid)
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


class Cluster:
    def __init__(self, *settings, under=None):
        """`settings` are lines for postgresql.conf. The defaults are durable."""
        self.binaries = find_binaries()
        self.folder = Path(tempfile.mkdtemp(prefix="rummy-postgres-", dir=under))
        self.port = free_port()
        self.env = {}
        """Added to the server's environment at its next start."""
        self._count = 0
        self._as_user = unprivileged(self.folder)
        self._run("initdb", "-U", "rummy", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        lines = [
            f"port = {self.port}",
            "listen_addresses = '127.0.0.1'",
            "unix_socket_directories = ''",
            "max_connections = 200",
            *settings,
        ]
        with (self.folder / "data" / "postgresql.conf").open("a") as conf:
            conf.write("\n".join(lines) + "\n")

    def __enter__(self):
        with ExitStack() as stack:
            stack.enter_context(
                cleanup(_STOP_AND_REMOVE, self.binaries, self.folder, cwd="/", **self._as_user)
            )
            self.start()
            self._cleanup = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._cleanup.close()

    def start(self):
        self._run("pg_ctl", "start", "-w", "-l", str(self.folder / "log"))

    def stop(self, mode="immediate"):
        self._run("pg_ctl", "stop", "-w", "-m", mode)

    def url(self, name="postgres"):
        return f"postgresql://rummy@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        """The URL of an empty database."""
        name = self._next_name()
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    @contextmanager
    def setting(self, name, value):
        """Changes a setting for every session, old and new, until the block ends."""
        with psycopg.connect(self.url(), autocommit=True) as admin:

            def change(how):
                admin.execute(f"ALTER SYSTEM {how}")
                loaded = admin.execute("SELECT pg_conf_load_time()").fetchone()
                admin.execute("SELECT pg_reload_conf()")
                while admin.execute("SELECT pg_conf_load_time()").fetchone() == loaded:
                    time.sleep(0.01)

            change(f"SET {name} = '{value}'")
            try:
                yield
            finally:
                change(f"RESET {name}")

    def _next_name(self):
        self._count += 1
        return f"rummy_{self._count}"

    def _run(self, program, *arguments):
        command = [self.binaries / program, *arguments, "-D", self.folder / "data"]
        # Citus is a client too, and libpq looks for certificates under HOME.
        env = os.environ | {"HOME": str(self.folder)} | self.env
        done = subprocess.run(
            command,
            cwd=self.folder,
            env=env,
            capture_output=True,
            text=True,
            check=False,
            **self._as_user,
        )
        if done.returncode:
            log = self.folder / "log"
            last_words = log.read_text()[-1000:] if log.exists() else ""
            raise RuntimeError(f"{program} failed: {done.stdout}{done.stderr}{last_words}")


@contextmanager
def stopped(cluster):
    cluster.stop("immediate")
    try:
        yield
    finally:
        cluster.start()


@contextmanager
def frozen(cluster):
    """Its kernel still acknowledges every packet, so no TCP timeout notices."""
    postmaster = psutil.Process(
        int((cluster.folder / "data/postmaster.pid").read_text().split()[0])
    )
    with ExitStack() as thaw:

        def freeze(pid):
            os.kill(pid, signal.SIGSTOP)
            thaw.callback(os.kill, pid, signal.SIGCONT)

        freeze(postmaster.pid)
        for backend in postmaster.children():
            freeze(backend.pid)
        yield
