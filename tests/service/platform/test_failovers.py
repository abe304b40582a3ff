"""Promoting a real standby, under a service that has no lasting disk."""

import shutil

import psycopg
import pytest

from harness.client import in_process, path_of, seat_people
from harness.ledger import forget_ledger, keep_ledger, resigned_match
from harness.postgres import Cluster
from harness.site import Site, eventually, run_rummy

pytestmark = pytest.mark.slow


class Standby(Cluster):
    def __init__(self, primary):
        super().__init__(under=primary.folder.parent)
        shutil.rmtree(self.folder / "data")
        self._run("pg_basebackup", "-R", "-c", "fast", "--no-sync", "-d", primary.url())
        with (self.folder / "data" / "postgresql.conf").open("a") as conf:
            conf.write(f"port = {self.port}\n")

    def promote(self):
        self._run("pg_ctl", "promote", "-w")


def ask(cluster, query):
    with psycopg.connect(cluster.url()) as connection:
        return connection.execute(query).fetchall()


def restarted(site):
    forget_ledger(site)
    keep_ledger(site)
    with in_process(site.service()) as nobody:
        assert nobody.http.get("/readyz").is_success
        return [ledger["start"] for ledger in nobody.get("/ledger")["history"]]


@pytest.mark.parametrize("synchronous", [False, True])
def test_a_new_ledger_starts_just_where_a_failover_may_have_lost_the_end_of_the_last(
    cluster, tmp_path, synchronous
):
    with Cluster(under=cluster.folder.parent) as primary:
        site = Site(tmp_path, primary.new_database())
        with in_process(site.service()) as nobody:
            live, [ann, _] = seat_people(nobody)
        [first] = restarted(site)
        primary.stop()
        primary.start()
        assert restarted(site) == [first]

        with Standby(primary) as standby:
            if synchronous:
                with psycopg.connect(primary.url(), autocommit=True) as admin:
                    admin.execute("ALTER SYSTEM SET synchronous_standby_names = '*'")
                    admin.execute("SELECT pg_reload_conf()")
                state = "SELECT 1 FROM pg_stat_replication WHERE sync_state = 'sync'"
                eventually(lambda: ask(primary, state))
            else:
                standby.stop()
            with in_process(site.service()) as nobody:
                last, _ = resigned_match(nobody)
            keep_ledger(site)
            primary.stop()
            if not synchronous:
                standby.start()
            standby.promote()
            site.env["DATABASE_URL"] = standby.url("rummy_1")

            starts = restarted(site)

            kept = site.sql(f"SELECT count(*) FROM matches WHERE id = '{last['id']}'")
            assert (kept, [start["reason"] for start in starts]) == (
                ([(1,)], ["first"]) if synchronous else ([(0,)], ["first", "failover"])
            )
            with in_process(site.service()) as nobody:
                ann.at(nobody).post(f"{path_of(live)}/resign")
                assert restarted(site) == starts
                assert (
                    starts[-1]["origin"] in ann.at(nobody).get(f"{path_of(live)}/export")["proof"]
                )
            assert run_rummy("audit", "--jobs", 1, on=site).exit_code == 0
