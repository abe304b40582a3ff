"""However a test run ends, its servers end too."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from harness import ROOT
from harness.processes import spawned
from harness.site import eventually

A_TEST_IN_PROGRESS = """
import signal, sys, time
from harness.postgres import Cluster
from harness.site import Site

# A test run in the background has inherited an ignored SIGINT.
signal.signal(signal.SIGINT, signal.default_int_handler)
with Cluster() as cluster, Site(sys.argv[1]).serve() as server:
    print(cluster.folder, server.process.pid, flush=True)
    time.sleep(600)
"""


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE


@pytest.mark.usefixtures("cluster")
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL], ids=lambda each: each.name)
def test_no_server_outlives_the_process_that_started_it(tmp_path, ending):
    command = [sys.executable, "-c", A_TEST_IN_PROGRESS, tmp_path]
    with spawned(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as run:
        folder, master = run.stdout.readline().split()
        postmaster = Path(folder, "data", "postmaster.pid").read_text().split()[0]
        parents = [psutil.Process(int(pid)) for pid in (master, postmaster)]
        servers = [each for parent in parents for each in (parent, *parent.children())]
        assert len(servers) > 3

        os.killpg(run.pid, ending)

        eventually(lambda: not any(map(is_running, servers)) and not Path(folder).exists(), 60)
