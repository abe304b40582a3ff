"""A commit whose wait for a standby is cancelled is visible, yet a failover may lose it."""

import json
import tempfile
import threading
from contextlib import closing, contextmanager
from pathlib import Path
from unittest.mock import patch

import psycopg
import pytest
from sqlalchemy import select

from harness.apps import App
from harness.client import in_process, moves_of, path_of, seat_people
from harness.ports import free_port
from harness.postgres import Cluster, unprivileged
from harness.processes import accepts, spawned
from harness.receiver import Receiver
from harness.site import Site, eventually, run_rummy
from rummy_service.features.feeds.dispatcher import Dispatcher
from rummy_service.features.integrity.ledger.job import LedgerJob
from rummy_service.features.integrity.ledger.memory import Memory
from rummy_service.platform import idempotency
from rummy_service.platform.db.errors import Duplicate, Unavailable
from rummy_service.platform.identity import IdempotencyKey
from rummy_service.platform.jobs.runner import JobRunner
from rummy_service.server.background import handlers

REFUSED = 503, "unavailable"
CANCEL = "SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep'"
_POOLER = """
[databases]
* = host=127.0.0.1 port={primary} user=rummy
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
server_login_retry = 0
"""


@pytest.fixture(scope="module")
def primary(cluster):
    with Cluster(under=cluster.folder.parent) as own:
        yield own


@pytest.fixture(scope="module")
def pooler(primary, program):
    """The port of a PgBouncer in front of every database."""
    port = free_port()
    config = _POOLER.format(primary=primary.port, port=port)
    with tempfile.TemporaryDirectory(prefix="rummy-pooler-") as folder:
        Path(folder, "config").write_text(config)
        command = [program("pgbouncer"), "--quiet", "config"]
        with spawned(command, cwd=folder, **unprivileged(folder)) as process:
            eventually(lambda: accepts(process, port))
            yield port


@pytest.fixture(params=["directly", pytest.param("through a pooler", marks=pytest.mark.slow)])
def alone(request, primary, tmp_path):
    """The database's own setting would have no commit wait for a standby."""
    url = primary.new_database()
    name = url.rpartition("/")[2]
    Site(tmp_path, url).sql(f"ALTER DATABASE {name} SET synchronous_commit = local")
    if request.param != "directly":
        url = url.replace(str(primary.port), str(request.getfixturevalue("pooler")))
    site = Site(tmp_path, url)
    with in_process(service := site.service()) as nobody:
        yield site, service, nobody


@contextmanager
def waits_cancelled(primary):
    """With no standby, and an operator who cancels every commit that waits for one."""
    over, warnings = threading.Event(), []

    def cancel():
        with psycopg.connect(primary.url(), autocommit=True) as admin:
            while not over.wait(0.01):
                admin.execute(CANCEL)

    canceller = threading.Thread(target=cancel)
    with psycopg.connect(primary.url(), autocommit=True) as probe:
        probe.add_notice_handler(warnings.append)
        canceller.start()
        try:
            with primary.setting("synchronous_standby_names", "gone"):
                eventually(lambda: probe.execute("COMMENT ON SCHEMA public IS 'x'") and warnings)
                yield
                over.set()
                canceller.join()
        finally:
            over.set()


def test_a_move_is_read_but_neither_acknowledged_nor_signed_for(primary, alone, tmp_path):
    site, _, nobody = alone
    match, people = seat_people(nobody)
    mover, export = people[match["turn"]["seat"]], f"{path_of(match)}/export"

    with waits_cancelled(primary):
        for _ in range(2):
            assert mover.refused("POST", moves_of(match), {"type": "draw"}, key="once") == REFUSED
        assert mover.match(match)["seq"] == match["seq"] + 1
        assert mover.refused("GET", export) == REFUSED
        audit = run_rummy("audit", "--jobs", 1, "--checkpoint", tmp_path / "marks", on=site)
        assert "synchronous standby" in audit.output
        assert not (tmp_path / "marks").exists()

    assert mover.move(match, "draw", key="once")["receipt"]["seq"] == match["seq"] + 1
    assert mover.get(export)["seal"]["seq"] == match["seq"] + 1


def test_a_ledgers_head_is_neither_served_nor_remembered(primary, alone):
    _, service, nobody = alone
    job = LedgerJob(service)
    job.catch_up()
    seat_people(nobody)
    safe, remembered = nobody.http.get("/ledger/checkpoint").text, Memory(service.settings).recall()

    with waits_cancelled(primary):
        assert nobody.http.get("/ledger/checkpoint").text == safe
        with pytest.raises(Unavailable):
            job.run()
        # As if another process had marked the work as done, which leaves only the head to accept.
        with (
            patch("rummy_service.features.integrity.ledger.pending.find", return_value=[]),
            pytest.raises(Unavailable),
        ):
            job.run()
        assert nobody.http.get("/ledger/checkpoint").status_code == 503
        assert Memory(service.settings).recall() == remembered

    assert nobody.http.get("/ledger/checkpoint").raise_for_status().text != safe


def test_an_app_is_sent_no_webhook_and_shown_no_item(primary, alone):
    site, service, nobody = alone
    jobs, webhooks = JobRunner(service, handlers(), feed=True), Dispatcher(service)
    with Receiver() as receiver, closing(webhooks):
        issued = run_rummy("apps", "issue", "A", "--webhook", receiver.url, "--json", on=site)
        app = App(nobody.http, json.loads(issued.stdout)["token"])
        app.sign_in("ada").create(bots=["easy"])
        assert jobs.run()

        with waits_cancelled(primary):
            assert app.refused("GET", "/feed") == REFUSED
            with pytest.raises(Unavailable):
                webhooks.run()
            assert not webhooks.busy

        assert not receiver.calls
        assert app.get("/feed")["items"]


def test_what_one_server_showed_is_not_settled_by_asking_the_next(primary, alone):
    _, service, _ = alone
    db, key = service.db, IdempotencyKey("player", "key", b"request")

    def read_then_lose_the_server():
        db.read(select(1))
        primary.stop()
        primary.start()

    def refuse():
        read_then_lose_the_server()
        raise Duplicate

    with pytest.raises(Unavailable, match="failed over"):
        idempotency.idempotent(db, key, refuse, print)
    read_then_lose_the_server()
    with pytest.raises(Unavailable, match="failed over"):
        db.await_standby()
    db.await_standby()
