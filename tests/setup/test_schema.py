import re
import sqlite3
import subprocess
from contextlib import closing

import pytest

from harness.postgres import find_binaries
from rummy_service.platform.db.migrate import upgrade
from rummy_service.service import Service
from rummy_service.settings import read_settings


def dump(site):
    """Without the row that ties a database to its own key."""
    if site.kind == "postgres":
        skipped = "--exclude-table-data=data_protection"
        command = [find_binaries() / "pg_dump", skipped, site.env["DATABASE_URL"]]
        return re.sub(r"(?m)^\\(un)?restrict .*", "", subprocess.check_output(command, text=True))
    with closing(sqlite3.connect(site.folder / "rummy.sqlite3")) as connection:
        return sorted(
            each for each in connection.iterdump() if 'INTO "data_protection"' not in each
        )


@pytest.mark.unsharded("it needs an empty database")
def test_the_harness_gives_the_database_that_the_migrations_do(new_site):
    first, repeated, migrated = new_site(), new_site(), new_site()
    for site in (first, repeated):
        site.service().close()
    with closing(Service(read_settings(migrated.env))) as service:
        upgrade(service.db)

    assert dump(repeated) == dump(migrated)
