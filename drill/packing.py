"""Packing under fire. As a program, this is a packer that dies half-way through a transaction."""

import os
import signal
import sys
import time
from contextlib import contextmanager, suppress

from sqlalchemy import event

from drill.wire import PATIENCE_SECONDS, Stuck
from harness.processes import spawned
from harness.site import clean_environment
from rummy_service.features.packing.job import Packer
from rummy_service.platform.db.errors import Unavailable
from rummy_service.service import Service
from rummy_service.settings import read_settings

SETTINGS = {"RUMMY_PACK_SECONDS": "0"}
_PACKED = "SELECT count(*) FROM packs WHERE first_seq = 1"
_UNPACKED = "SELECT count(*) FROM events WHERE seq = 1"


def kill_a_packer(stage, end_a_match):
    """The servers' packers may get to a match first, so this ends one after another."""
    env = clean_environment() | stage.site.env | SETTINGS
    give_up = time.monotonic() + PATIENCE_SECONDS
    with spawned([sys.executable, "-m", __name__], env=env) as packer:
        while packer.poll() is None and time.monotonic() < give_up:
            end_a_match()
            time.sleep(0.5)
        if packer.poll() != -signal.SIGKILL:
            raise Stuck("a packer never came to delete a match's rows")


@contextmanager
def all_packed(stage):
    """Left before the other checks, so that they judge the packs."""
    yield
    stage.tally.add("matches packed during play", stage.site.sql(_PACKED)[0][0])
    left, since = None, time.monotonic()
    while now_left := stage.site.sql(_UNPACKED)[0][0]:
        if now_left != left:
            left, since = now_left, time.monotonic()
        elif time.monotonic() > since + PATIENCE_SECONDS:
            stage.findings.append(("stuck", f"{left} matches were never packed"))
            break
        time.sleep(0.2)
    stage.tally.add("matches packed", stage.site.sql(_PACKED)[0][0])


def _die_once_rows_are_deleted(_connection, _cursor, statement, *_):
    if statement.startswith("DELETE FROM events"):
        os.kill(os.getpid(), signal.SIGKILL)


def _pack_until_killed():
    service = Service(read_settings())
    event.listen(service.db.engine, "after_cursor_execute", _die_once_rows_are_deleted)
    packer = Packer(service)
    while True:
        with suppress(Unavailable):
            packer.run()
        time.sleep(0.02)


if __name__ == "__main__":
    _pack_until_killed()
