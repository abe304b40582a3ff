"""Keys, and databases as earlier releases left them."""

import json
import sqlite3
import subprocess
from contextlib import closing

from harness import ROOT
from harness.client import in_process
from harness.postgres import find_binaries
from rummy_service.platform.keys.signing import SigningKey

KEY, NEW_KEY = "a1" * 32, "b2" * 32
RELEASES = ROOT / "tests/compatibility/releases"


def id_of(key):
    return SigningKey(bytes.fromhex(key)).id


def started(site, *keys, setting="RUMMY_SIGNING_KEY"):
    """A caller with no token, in a new process that has these keys. Commands get them too."""
    site.env[setting] = ",".join(keys)
    return in_process(site.service())


def load_release(site, folder):
    """Fills an empty site with a release's data, and gives it the keys that were kept."""
    if (folder / "env.json").exists():
        site.env |= json.loads((folder / "env.json").read_bytes())
    script = (folder / "database.sql").read_text("utf-8")
    if site.kind == "postgres":
        site.sql(f"{script}; SELECT 1")
    else:
        with closing(sqlite3.connect(site.folder / "rummy.sqlite3")) as connection:
            connection.executescript(script)


def dump(site):
    """The whole database, as SQL."""
    if site.kind == "postgres":
        command = [find_binaries() / "pg_dump", "--inserts", site.env["DATABASE_URL"]]
        lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        # The commands for psql hold a random word.
        return "\n".join(line for line in lines.splitlines() if not line.startswith("\\"))
    with closing(sqlite3.connect(site.folder / "rummy.sqlite3")) as connection:
        return "\n".join(connection.iterdump())
