"""What must hold before any worker starts. The master runs this in a process of its own."""

import logging
import re
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager

from rummy_service.matches.store import heads
from rummy_service.platform.db.errors import Unavailable
from rummy_service.platform.db.migrate import WrongLevel, check_level
from rummy_service.platform.keys import protection
from rummy_service.platform.keys.keyring import own_key
from rummy_service.platform.telemetry.logs import log_as_json
from rummy_service.platform.telemetry.sentry import report_errors_to_sentry
from rummy_service.service import Service
from rummy_service.settings import SettingError, read_settings

logger = logging.getLogger("rummy_service.server.preflight")

# libpq gives no code for a connection that fails, only words. These failures are transient; any
# other needs an operator.
_TRANSIENT = re.compile(
    "refused|no route|unreachable|is down|cannot assign|resolve host|no such file"  # the network
    "|timeout expired|timed out|no answer|closed|reset by|eof detected"  # the connection
    "|database system is|terminating|canceling|read-only|standby"  # a restart or a failover
    "|too many|connection slots|no more connections|out of memory|no space"  # load
    "|wait_timeout|login_timeout|login has been failing|cannot connect to server",  # PgBouncer
    re.IGNORECASE,
)


def check(service: Service) -> None:
    """A PostgreSQL that is only away stops nothing: workers answer 503 until it is back."""
    has_key = own_key(service.settings) is not None
    if service.settings.database_url.startswith("sqlite:"):
        _check_file(service)
        return
    with _tolerating_outage("DATABASE_URL"):
        _check_database(service)
    if not has_key:
        raise SettingError(protection.NO_KEY)
    if service.settings.listen_url != service.settings.database_url:
        with _tolerating_outage("RUMMY_LISTEN_URL"):
            next(service.relay.transport.listen(service.hub, heads))


def _check_file(service: Service) -> None:
    try:
        _check_database(service)
    except Unavailable as error:
        raise SettingError(
            f"RUMMY_DATA_DIR: {error}. Run `rummy db upgrade` on this machine, "
            "or, if its disk does not last, set DATABASE_URL."
        ) from None


def _check_database(service: Service) -> None:
    check_level(service.db)
    service.db.check_encoding()
    try:
        service.check()
        service.keyring.own()
        protection.of(service.db).prepare()
    except SettingError as error:
        # It may be `Unavailable` too, which the callers would blame on another setting.
        raise SettingError(str(error)) from None


@contextmanager
def _tolerating_outage(setting: str) -> Iterator[None]:
    try:
        yield
    except Unavailable as error:
        # What is quoted is a name from the URL, which may be any word.
        if not _TRANSIENT.search(re.sub('".*?"', "", str(error))):
            raise SettingError(f"{setting}: {error}") from None
        logger.warning("starting without the database of %s: %s", setting, error)


def preflight() -> None:
    with closing(Service(read_settings())) as service:
        log_as_json(service.settings.log_level)
        report_errors_to_sentry(service.settings)
        check(service)


if __name__ == "__main__":
    try:
        preflight()
    except (SettingError, WrongLevel) as fault:
        sys.exit(f"Error: {fault}")
