"""The app that gunicorn serves. To add a Flask extension, import `app` in a module of your own."""

from gevent import monkey

# A worker has done this already; a master with --preload has not. psycopg decides when it is
# imported whether to cooperate with gevent. The master must still hear of its own children.
if not monkey.is_module_patched("socket"):
    monkey.patch_all(os=False, signal=False, subprocess=False)

from rummy_service.app import create_app
from rummy_service.platform.telemetry.sentry import report_errors_to_sentry
from rummy_service.service import Service
from rummy_service.settings import read_settings

_settings = read_settings()
report_errors_to_sentry(_settings)
app = create_app(Service(_settings))
