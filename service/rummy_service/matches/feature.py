"""What matches add to the service."""

from collections.abc import Iterator

from rummy_service.matches.api import games, hands, matches, moves, rooms
from rummy_service.matches.clocks import due, jumps, liveness
from rummy_service.matches.clocks.sweep import Sweep
from rummy_service.matches.rooms import withdrawal
from rummy_service.matches.store import listing, quarantine
from rummy_service.platform.feature import Feature
from rummy_service.platform.jobs.loop import COUNT_SECONDS, Loop
from rummy_service.service import Service


def _loops(service: Service) -> Iterator[Loop]:
    clocks, replies, bots = (
        Sweep(service, "clocks"),
        Sweep(service, "replies"),
        Sweep(service, "bots"),
    )
    lag = service.metrics.gauge(
        "rummy_sweep_lag_seconds",
        "How late the most overdue match is. It grows while the sweep is failing.",
        "lane",
    )
    failing = service.metrics.gauge(
        "rummy_sweep_failing", "1 if the sweep's last pass failed, or this one has stalled.", "lane"
    )
    quarantined = service.metrics.gauge(
        "rummy_matches_quarantined", "Matches set aside as damaged, in the whole database."
    )

    live = service.metrics.gauge(
        "rummy_live_matches", "Unfinished matches, in the whole database.", "status"
    )

    def count() -> None:
        quarantined.set(quarantine.count(service.db))
        for status, number in listing.count_unfinished(service.db).items():
            live.labels(status).set(number)

    def measure() -> None:
        for lane, sweeps in (("people", (clocks, replies)), ("bots", (bots,))):
            lag.labels(lane).set(max(sweep.lag_seconds for sweep in sweeps))
            failing.labels(lane).set(any(sweep.failing for sweep in sweeps))

    beat = liveness.BEAT_MS / 1000
    yield Loop("clocks", clocks.run, 0.2, work=[due.WORK["clocks"]], rest=beat, measure=measure)
    yield Loop("replies", replies.run, 0.2, work=[due.WORK["replies"]])
    yield Loop("bots", bots.run, 0.5, work=[due.WORK["bots"]])
    yield Loop("match counts", count, COUNT_SECONDS, "monitoring")


FEATURE = Feature(
    on_erase=withdrawal.erase,
    on_adopt=withdrawal.leave_guests_rooms,
    on_ban=withdrawal.leave_all,
    # A player's export and the audit are each built round the matches.
    export=None,
    audit=None,
    blueprints=[each.blueprint for each in (games, matches, rooms, hands, moves)],
    jobs={jumps.SET_BACK: jumps.look_again},
    loops=_loops,
)
