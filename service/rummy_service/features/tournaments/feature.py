"""Tournaments."""

from collections.abc import Iterator
from functools import partial

from rummy_service.accounts.pools import GUESTS
from rummy_service.features.tournaments import (
    audit,
    changes,
    job,
    lifecycle,
    routes,
    schemas,
    views,
)
from rummy_service.matches.clocks.jumps import SET_BACK
from rummy_service.matches.topics import MATCH_ENDED
from rummy_service.platform.feature import Feature, PlayerData
from rummy_service.platform.http.fields import Many
from rummy_service.platform.jobs.loop import Loop
from rummy_service.service import Service


def _loops(service: Service) -> Iterator[Loop]:
    yield Loop(changes.SIGNAL, partial(job.run, service), 1, work=[job.WORK], gather=0.02)


_EXPORTED = Many("Those that you own or have entered, newest first.", schemas.ExportedTournament)

FEATURE = Feature(
    on_erase=lifecycle.erase,
    on_adopt=partial(lifecycle.leave_all, pool=GUESTS),
    on_ban=lifecycle.leave_all,
    export={"tournaments": PlayerData(_EXPORTED, views.exported)},
    audit=audit.audit,
    on_restore=lifecycle.after_restore,
    blueprints=[routes.blueprint],
    jobs={MATCH_ENDED: job.after_matches, SET_BACK: job.after_clock_went_back},
    loops=_loops,
    ledger_work=[audit.LEDGER_WORK],
    ledger_pending=audit.for_ledger,
    ledger_hash=audit.hash_at,
    reencrypt=lifecycle.reencrypt,
)
