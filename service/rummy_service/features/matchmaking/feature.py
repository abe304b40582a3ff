"""Play now: tickets, and pairing them into matches."""

from collections.abc import Iterator
from functools import partial

from rummy_service.features.matchmaking import job, queries, routes, schemas, tickets, views
from rummy_service.platform.feature import Feature, PlayerData
from rummy_service.platform.http.fields import Many
from rummy_service.platform.jobs.loop import PURGE_SECONDS, Loop
from rummy_service.service import Service


def _remove_tickets(service: Service, player: str) -> None:
    queries.remove_all(service.db, player)


def _loops(service: Service) -> Iterator[Loop]:
    yield Loop("pairing", partial(job.run, service), 0.4)
    yield Loop("ticket expiry", partial(job.expire, service), 2)
    yield Loop("ticket purge", partial(queries.purge, service.db), PURGE_SECONDS)


_EXPORTED = Many(
    "Newest first, 1000 at most. A ticket is kept for 26 hours.", schemas.ExportedTicket
)

FEATURE = Feature(
    on_erase=_remove_tickets,
    on_adopt=tickets.cancel_among_guests,
    on_ban=_remove_tickets,
    export={"tickets": PlayerData(_EXPORTED, views.exported)},
    audit=None,
    blueprints=[routes.blueprint],
    loops=_loops,
)
