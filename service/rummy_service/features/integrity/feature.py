"""Exports, the ledger, and the checks of both."""

from collections.abc import Iterator
from functools import partial

from flask import Flask

from rummy_service.features.integrity.audit import routes as audit
from rummy_service.features.integrity.fair_play import routes as fair_play
from rummy_service.features.integrity.ledger import routes as ledger
from rummy_service.features.integrity.ledger.job import LedgerJob
from rummy_service.features.integrity.ledger.sealing import check_ending
from rummy_service.features.integrity.protect.reporting import protect
from rummy_service.platform.feature import Feature
from rummy_service.platform.http.context import ENDING_CHECK
from rummy_service.platform.jobs.loop import Loop
from rummy_service.service import Service


def _install(app: Flask, service: Service) -> None:
    app.extensions[ENDING_CHECK] = partial(check_ending, service)


def _loops(service: Service) -> Iterator[Loop]:
    job = LedgerJob(service)
    # A restore or a failover leaves no row to look for.
    yield Loop("ledger", job.run, 0.5, work=job.work(), rest=10)


# The ledger names no player, and `rummy audit` checks it before any feature's own check.
FEATURE = Feature(
    on_erase=None,
    on_adopt=None,
    on_ban=None,
    export=None,
    audit=None,
    on_upgrade=protect,
    blueprints=[audit.blueprint, ledger.blueprint, ledger.files, fair_play.blueprint],
    install=_install,
    loops=_loops,
)
