"""What must hold when the drill is over.

A check is a context manager of the `Stage`. It is entered before play, and left once every match
has ended, with the servers still up and no more faults to come. It adds to `stage.findings`.
"""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from drill.ledger import one_ledger
from drill.packing import all_packed
from drill.tables import Table
from drill.webhooks import feed_equals_logs


@contextmanager
def no_exceptions(stage):
    """A fault is an outage. It is never an exception that the service did not expect."""
    yield
    for server in stage.servers:
        crashes = [line for line in server.log.splitlines() if '"errors":' in line]
        # SQLAlchemy says so when it drops a connection that died on its way back to the pool.
        crashes = [line for line in crashes if '"logger":"sqlalchemy.pool' not in line]
        stage.findings += [("exception", line[:1000]) for line in crashes]


@contextmanager
def clean_audit(stage):
    yield
    done, made = stage.site.rummy("audit", "--json", seconds=3600), stage.tally.counts["matches"]
    if done.returncode:
        stage.findings.append(("audit", (done.stderr or done.stdout).strip()[:500]))
    elif (stored := json.loads(done.stdout)["matches"]) != made:
        kind = "twice" if stored > made else "lost"
        stage.findings.append((kind, f"{made} matches were made, and {stored} are stored"))


@contextmanager
def logs_agree_with_clients(stage):
    yield
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(Table.compare_with_logs, stage.tables))
    stage.findings += [finding for table in stage.tables for finding in table.findings]


CHECKS = [
    no_exceptions,
    clean_audit,
    one_ledger,
    feed_equals_logs,
    logs_agree_with_clients,
    all_packed,
]
"""The last is left first."""
