"""Gunicorn's settings.

This runs in the master, before gevent has patched anything, so it must not import psycopg: that
would leave every worker running one query at a time.
"""

import resource
import socket
import sys
from contextlib import suppress

from rummy_service.server import WORKER, handover, master
from rummy_service.settings import SettingError, read_settings

try:
    _settings = read_settings()
except SettingError as error:
    sys.exit(f"Error: {error}")


def _any_address() -> str:
    """`[::]` where that takes IPv4 too, since some platforms route by IPv6 alone."""
    with suppress(OSError), socket.socket(socket.AF_INET6) as probe:
        if not probe.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY):
            return "[::]"
    return "0.0.0.0"


# Before the app is loaded, which --preload does ahead of every hook.
master.prepare_shared_state()

wsgi_app = "rummy_service.server.wsgi:app"
worker_class = WORKER
bind = f"{_any_address()}:{_settings.port}"
workers = _settings.workers
worker_connections = 10_000
# Longer than a load balancer's usual 60 or 90 seconds, so that it is never we who close first.
keepalive = 95
graceful_timeout = 10
control_socket_disable = True

logger_class = master.Logger
loglevel = _settings.log_level
on_starting = master.on_starting
on_reload = handover.begin
child_exit = master.child_exit

# Each open stream is a file descriptor, and the usual soft limit is 1,024.
_soft, _hard = resource.getrlimit(resource.RLIMIT_NOFILE)
_wanted = worker_connections + 240
if 0 <= _soft < _wanted:
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (_wanted if _hard < 0 else min(_wanted, _hard), _hard)
    )
