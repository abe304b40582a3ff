"""What must hold before any worker starts. The master runs this in a process of its own."""

import logging
import re
import sys
from contextlib import closing

from rummy_service.db.errors import Unavailable
from rummy_service.db.migrate import WrongLevel, check_level
from rummy_service.service import Service
from rummy_service.settings import SettingError, read_settings
from rummy_service.telemetry.logs import log_as_json
from rummy_service.telemetry.sentry import report_errors_to_sentry

logger = logging.getLogger("rummy_service.server.preflight")

# libpq gives no code for a connection that is refused, only the server's words.
_TURNED_AWAY = re.compile("authentication|password|pg_hba|does not exist|permission denied")


def check(service: Service) -> None:
    """A PostgreSQL that is only away stops nothing: workers answer 503 until it is back."""
    service.keyring  # noqa: B018
    try:
        check_level(service.db)
    except Unavailable as error:
        if service.settings.database_url.startswith("sqlite:"):
            raise SettingError(
                f"RUMMY_DATA_DIR: {error}. Run `rummy db upgrade` on this machine, "
                "or, if its disk does not last, set DATABASE_URL."
            ) from None
        if _TURNED_AWAY.search(str(error)):
            raise SettingError(f"DATABASE_URL: {error}") from None
        logger.warning("starting without the database: %s", error)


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
