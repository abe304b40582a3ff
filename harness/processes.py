"""Servers that do not outlive the process that started them, however that one ends."""

import socket
import subprocess
from contextlib import contextmanager


@contextmanager
def cleanup(script, *arguments, **options):
    """Runs a shell script when the block ends or this process dies, even by SIGKILL.

    The shell waits on a pipe that only this process holds open. It has a session of its own, so
    that a signal to the whole test run does not reach it.
    """
    with subprocess.Popen(
        ["/bin/sh", "-c", f"read -r _; {script}", "cleanup", *map(str, arguments)],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        **options,
    ):
        yield


@contextmanager
def spawned(command, **options):
    """A process in a group of its own. The whole group is killed when the block ends."""
    with (
        subprocess.Popen(command, start_new_session=True, **options) as process,
        cleanup('kill -s KILL -- "-$1"', process.pid),
    ):
        yield process


def accepts(process, port):
    """Whether a process that was told to listen on this port does so yet."""
    assert process.poll() is None, f"{process.args[0]} exited with {process.returncode}"
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
