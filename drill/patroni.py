"""The three machines of deploy/patroni, on this one. Only addresses and paths are changed."""

import os
import re
import secrets
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
import psutil
import psycopg

from harness import ROOT
from harness.ports import free_port
from harness.postgres import find_binaries, unprivileged
from harness.processes import cleanup, spawned
from harness.site import eventually

RECIPE = ROOT / "deploy" / "patroni"
PATIENCE_SECONDS = 300

# This machine's watchdog, if it has one, is not the drill's to arm.
_NO_WATCHDOG = 'watchdog: {mode: "off"}\n'
_ASYNCHRONOUS = "bootstrap: {dcs: {synchronous_mode: false, synchronous_mode_strict: false}}\n"
# Patroni gives PostgreSQL a session of its own, so it outlives Patroni's group.
_STOP_POSTGRES = '"$1/pg_ctl" stop -w -m immediate -D "$2/postgres"'


def recipe_environment(number, **given):
    """What node.env exports on the machine `db<number>`."""
    env = given | {"NAME": f"db{number}", "ADDRESS": f"10.0.0.{number}"}
    command = ["/bin/sh", "-ec", '. "$0"; env', RECIPE / "node.env"]
    printed = subprocess.run(command, env=env, capture_output=True, text=True, check=True).stdout
    return dict(re.findall(r"^((?:ETCD|PATRONI)_\w+)=(.*)$", printed, re.MULTILINE))


class Node:
    """One machine: etcd, Patroni and PostgreSQL."""

    def __init__(self, env, overrides):
        self.name = env["PATRONI_NAME"]
        self.address, self.api = env["PATRONI_POSTGRESQL_LISTEN"], env["PATRONI_RESTAPI_LISTEN"]
        self._folder = Path(tempfile.mkdtemp(prefix="rummy-patroni-"))
        self._as_user = unprivileged(self._folder)
        data = str(Path(env["ETCD_DATA_DIR"]).parent)
        self._env = {name: value.replace(data, str(self._folder)) for name, value in env.items()}
        self._env |= {"PATRONI_POSTGRESQL_BIN_DIR": str(find_binaries()), "PATH": os.defpath}
        # Patroni reads a folder's files in order, each over the last.
        (config := self._folder / "config").mkdir()
        shutil.copy(RECIPE / "patroni.yml", config / "1.yml")
        (config / "2.yml").write_text(overrides)
        self._running, self._daemons = ExitStack(), []

    def __enter__(self):
        script = f'sleep 1; {_STOP_POSTGRES}; rm -rf "$2"'
        self._removal = ExitStack()
        self._removal.enter_context(
            cleanup(script, find_binaries(), self._folder, cwd="/", **self._as_user)
        )
        self.start()
        return self

    def __exit__(self, failure, *_):
        if failure:
            print(f"{self.name}: ...{self.log[-3000:]}", file=sys.stderr)
        self.kill()
        self._removal.close()

    @property
    def log(self):
        return (self._folder / "patroni.log").read_text()

    def start(self):
        self._daemons = [self._spawn("etcd"), self._spawn("patroni", self._folder / "config")]

    def kill(self):
        """As a power cut would: nothing gets to say that it is leaving."""
        for daemon in self._daemons:
            daemon.kill()
        self.kill_postgres()
        self._running.close()

    def kill_postgres(self):
        if postmaster := self._postmaster():
            with suppress(psutil.NoSuchProcess):
                postmaster.suspend()
                for process in [*postmaster.children(), postmaster]:
                    with suppress(psutil.NoSuchProcess):
                        process.kill()

    def _postmaster(self):
        data = self._folder / "postgres"
        with suppress(OSError, ValueError, psutil.Error):
            process = psutil.Process(int((data / "postmaster.pid").read_text().partition("\n")[0]))
            # The file outlives a kill, and its number may be another process's by now.
            if str(data) in process.cmdline():
                return process
        return None

    def _spawn(self, program, *arguments):
        log = self._running.enter_context((self._folder / f"{program}.log").open("a"))
        command = [shutil.which(program), *arguments]
        options = {"env": self._env, "cwd": self._folder, "stdout": log, "stderr": log}
        return self._running.enter_context(spawned(command, **options, **self._as_user))


class PatroniCluster:
    def __init__(self, *, synchronous=True):
        if not (shutil.which("patroni") and shutil.which("etcd")):
            raise SystemExit("This drill needs `patroni` and `etcd` on the PATH.")
        self._synchronous, self._password = synchronous, secrets.token_hex(16)
        self.nodes = []

    def __enter__(self):
        ports = defaultdict(free_port)
        names = ("API_PASSWORD", "SUPERUSER_PASSWORD", "REPLICATION_PASSWORD")
        overrides = _NO_WATCHDOG + ("" if self._synchronous else _ASYNCHRONOUS)

        def local(text):
            return re.sub(r"10\.0\.0\.\d:\d+", lambda found: f"127.0.0.1:{ports[found[0]]}", text)

        with ExitStack() as stack:
            for number in (1, 2, 3):
                env = recipe_environment(number, **dict.fromkeys(names, self._password))
                node = Node({name: local(value) for name, value in env.items()}, overrides)
                self.nodes.append(stack.enter_context(node))
            self.wait_until_whole()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *failure):
        self._stack.__exit__(*failure)

    def new_database(self):
        """The URL of an empty database, for an owner who is no superuser."""
        with psycopg.connect(self._url("postgres"), autocommit=True) as admin:
            admin.execute(f"CREATE ROLE rummy LOGIN PASSWORD '{self._password}'")
            admin.execute("CREATE DATABASE rummy OWNER rummy")
        return self._url("rummy")

    def wait_until_whole(self):
        """Until both standbys follow, and Patroni knows of a synchronous one. Gives the primary."""
        return eventually(self._primary_if_whole, PATIENCE_SECONDS)

    def stall_replication(self):
        """Freezes the primary's senders, as a cut network would. Only a kill ends it."""
        for pid, _ in self._senders():
            psutil.Process(pid).suspend()

    def _url(self, name):
        hosts = ",".join(node.address for node in self.nodes)
        options = "target_session_attrs=read-write"
        return f"postgresql://{name}:{self._password}@{hosts}/{name}?{options}"

    def _senders(self):
        with psycopg.connect(self._url("postgres"), autocommit=True, connect_timeout=5) as admin:
            streaming = "SELECT pid, sync_state FROM pg_stat_replication WHERE state = 'streaming'"
            return admin.execute(streaming).fetchall()

    def _primary_if_whole(self):
        with suppress(httpx.HTTPError, psycopg.OperationalError):
            members = _members(self.nodes[0])
            roles = {
                each["role"]: each["name"] for each in members if each.get("state") == "running"
            }
            wanted = {"leader", "replica", *(["sync_standby"] if self._synchronous else [])}
            if roles.keys() == wanted and len(self._senders()) == 2:
                return next(node for node in self.nodes if node.name == roles["leader"])
        # Patroni answers in the same process that runs its loop, so it is not asked often.
        time.sleep(1)
        return None


def _members(node):
    url = f"http://{node.api}/cluster"
    answer = httpx.get(url, timeout=5, trust_env=False, verify=False)
    return answer.raise_for_status().json()["members"]
