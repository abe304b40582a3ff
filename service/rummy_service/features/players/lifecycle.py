"""Erasing, adopting and banning a player: the account changes first, and each feature follows.

Whatever makes something for a player holds their row. So it either comes before the change, and a
hook finds it, or comes after, and is refused.
"""

from collections.abc import Sequence
from contextlib import suppress

from rummy_service.accounts import changes, players
from rummy_service.accounts.queries import PlayerRow, find_players
from rummy_service.features import installed
from rummy_service.platform.db.errors import Unavailable
from rummy_service.platform.feature import Feature, PlayerHook
from rummy_service.platform.jobs import outbox
from rummy_service.platform.jobs.outbox import Job
from rummy_service.service import Service


def erase(service: Service, player: str) -> None:
    follow(service, players.erase(service.db, player))


def follow(service: Service, job: Job | None) -> None:
    """The change itself is on disk, so trouble from here on only leaves the job to the loop."""
    if job:
        with suppress(Unavailable):
            run_hooks(service, [job])
            outbox.finish(service.db, [job])


def run_hooks(service: Service, jobs: Sequence[Job]) -> None:
    for job in jobs:
        for player in find_players(service.db, [job.match_id]):
            for feature in installed():
                if hook := _hook(feature, job.topic, player):
                    hook(service, player.id)


def _hook(feature: Feature, topic: str, player: PlayerRow) -> PlayerHook | None:
    """None for a change that has since been undone."""
    return {
        changes.ERASED: feature.on_erase if player.is_erased else None,
        changes.ADOPTED: feature.on_adopt if player.app_id else None,
        changes.BANNED: None if player.is_active else feature.on_ban,
        changes.REINSTATED: feature.on_reinstate if player.is_active else None,
    }[topic]
