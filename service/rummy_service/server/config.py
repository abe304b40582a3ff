"""Gunicorn's settings.

This runs in the master, before gevent has patched anything, so it must not import psycopg: that
would leave every worker running one query at a time.
"""

import resource
import sys

from rummy_service.server import WORKER, master
from rummy_service.settings import SettingError, read_settings

try:
    _settings = read_settings()
except SettingError as error:
    sys.exit(f"Error: {error}")

# The worker makes its own app, so this is loaded only by --preload, and refuses.
wsgi_app = "rummy_service.app:create_app()"
worker_class = WORKER
bind = f"0.0.0.0:{_settings.port}"
workers = _settings.workers
worker_connections = 10_000
# Longer than a load balancer's usual 60 seconds, so that it is never we who close first.
keepalive = 75
graceful_timeout = 10
control_socket_disable = True

logger_class = master.Logger
loglevel = _settings.log_level
on_starting = master.on_starting
when_ready = master.when_ready
child_exit = master.child_exit
on_exit = master.on_exit

# Each open stream is a file descriptor, and the usual soft limit is 1,024.
_soft, _hard = resource.getrlimit(resource.RLIMIT_NOFILE)
_wanted = worker_connections + 240
if 0 <= _soft < _wanted:
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (_wanted if _hard < 0 else min(_wanted, _hard), _hard)
    )
