"""Play now: tickets, and pairing them into matches."""

from collections.abc import Iterator
from functools import partial

from rummy_service.features.matchmaking import (
    job,
    queries,
    queue_routes,
    routes,
    schemas,
    tickets,
    views,
)
from rummy_service.matches.clocks.jumps import SET_BACK
from rummy_service.platform.feature import Feature, PlayerData
from rummy_service.platform.http.fields import Many
from rummy_service.platform.jobs.loop import COUNT_SECONDS, PURGE_SECONDS, Loop
from rummy_service.service import Service


def _remove_tickets(service: Service, player: str) -> None:
    queries.remove_all(service.db, player)


def _loops(service: Service) -> Iterator[Loop]:
    waiting = service.metrics.gauge(
        "rummy_tickets_waiting", "Tickets that wait only for partners, in the whole database."
    )
    wait = service.metrics.gauge(
        "rummy_ticket_wait_seconds", "For how long the oldest of those tickets has waited."
    )

    def count() -> None:
        number, longest_ms = queries.backlog(service.db)
        waiting.set(number)
        wait.set(longest_ms / 1000)

    yield Loop("ticket counts", count, COUNT_SECONDS, "monitoring")
    yield Loop("pairing", partial(job.run, service), 0.4, work=[queries.DUE_SOON])
    yield Loop("ticket expiry", partial(job.expire, service), 2, work=[queries.UNFOLLOWED])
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
    blueprints=[routes.blueprint, queue_routes.blueprint],
    jobs={SET_BACK: job.look_again},
    loops=_loops,
)
