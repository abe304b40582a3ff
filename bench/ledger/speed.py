"""How many entries a second the ledger's job takes, in a small ledger and in a large one."""

import tempfile
import time
from contextlib import ExitStack, closing
from statistics import median

import click
import psutil
from sqlalchemy import func, select

from bench.ledger.filling import add_finished_matches, grow_to, size_of
from harness.postgres import Cluster
from harness.site import Site
from rummy_service.features.integrity.ledger.job import BATCH, LedgerJob

SMALL = 10_000
LEAST_A_SECOND = 5000


def cpu_seconds(service):
    """Of this process, and of the one connection's backend."""
    spent = time.process_time()
    if service.db.engine.dialect.name == "postgresql":
        [(backend,)] = service.db.read(select(func.pg_backend_pid()))
        spent += sum(psutil.Process(backend).cpu_times()[:2])
    return spent


def rates(service):
    """Entries a second, and a CPU second, from finding the matches to marking them as entered."""
    add_finished_matches(service, 2 * BATCH)
    before, cpu, began = size_of(service), cpu_seconds(service), time.perf_counter()
    LedgerJob(service).catch_up()
    seconds, cpu = time.perf_counter() - began, cpu_seconds(service) - cpu
    entered = size_of(service) - before
    assert entered == 4 * BATCH
    return entered / seconds, entered / cpu


@click.command()
@click.argument("database", type=click.Choice(["postgres", "sqlite"]))
@click.option("--large", default=1_000_000, show_default=True, help="Entries in the large ledger.")
@click.option("--rounds", default=5, show_default=True)
def main(database, large, rounds):
    """Exits 1 if either ledger takes fewer than 5,000 entries a second."""
    with ExitStack() as stack:
        cluster = stack.enter_context(Cluster()) if database == "postgres" else None
        services = {}
        for size in (SMALL, large):
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            site = Site(folder, cluster and cluster.new_database())
            service = site.service(RUMMY_STATEMENT_SECONDS="300")
            services[size] = stack.enter_context(closing(service))
            grow_to(service, size)
        # They take turns, so that a machine whose speed varies slows both alike.
        found = [[rates(service) for service in services.values()] for _ in range(rounds)]
    medians = [[median(run[n][kind] for run in found) for kind in (0, 1)] for n in (0, 1)]
    for size, (wall, cpu) in zip(services, medians, strict=True):
        click.echo(f"From {size:>9,} entries: {wall:,.0f} a second, {cpu:,.0f} a CPU second")
    wall, cpu = (big / small for small, big in zip(*medians, strict=True))
    click.echo(f"Large to small: {wall:.2f}× by the clock, {cpu:.2f}× by CPU")
    raise SystemExit(any(wall < LEAST_A_SECOND for wall, _ in medians))


if __name__ == "__main__":
    main()
