import re
import sqlite3
import subprocess
from contextlib import closing

import pytest

from harness.postgres import find_binaries
from rummy_service.platform.db.migrate import upgrade
from rummy_service.service import Service
from rummy_service.settings import read_settings

ITS_OWN = ("data_protection", "home")


def dump(site):
    """Without the rows that tie a database to its own key and place."""
    if site.kind == "postgres":
        skipped = [f"--exclude-table-data={table}" for table in ITS_OWN]
        command = [find_binaries() / "pg_dump", *skipped, site.env["DATABASE_URL"]]
        return re.sub(r"(?m)^\\(un)?restrict .*", "", subprocess.check_output(command, text=True))
    with closing(sqlite3.connect(site.folder / "rummy.sqlite3")) as connection:
        skipped = tuple(f'INSERT INTO "{table}"' for table in ITS_OWN)
        return sorted(each for each in connection.iterdump() if not each.startswith(skipped))


@pytest.mark.unsharded("it needs an empty database")
def test_the_harness_gives_the_database_that_the_migrations_do(new_site):
    first, repeated, migrated = new_site(), new_site(), new_site()
    for site in (first, repeated):
        site.service().close()
    with closing(Service(read_settings(migrated.env))) as service:
        upgrade(service.db)

    assert dump(repeated) == dump(migrated)
