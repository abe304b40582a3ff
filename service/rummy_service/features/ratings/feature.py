"""Ratings, their history and the leaderboards."""

from collections.abc import Iterator
from functools import partial

from rummy_service.features.ratings import leaderboard, routes, schemas, views
from rummy_service.features.ratings.audit import RatingsAudit
from rummy_service.features.ratings.rating import rate_matches, take_back_matches
from rummy_service.matches.topics import MATCH_ENDED, MATCH_VOIDED
from rummy_service.platform.feature import Feature, PlayerData
from rummy_service.platform.http.fields import Many
from rummy_service.platform.jobs.loop import PURGE_SECONDS, Loop
from rummy_service.service import Service


def _relist(service: Service, player: str) -> None:
    leaderboard.relist(service.db, player)


def _loops(service: Service) -> Iterator[Loop]:
    yield Loop("leaderboards", partial(leaderboard.unlist_inactive, service.db), PURGE_SECONDS)


_EXPORTED = Many("Newest first, 1000 at most.", schemas.ExportedRatingChange)

FEATURE = Feature(
    on_erase=_relist,
    on_adopt=_relist,
    on_ban=_relist,
    on_reinstate=_relist,
    export={"rating_changes": PlayerData(_EXPORTED, views.exported)},
    audit=lambda db, counts: RatingsAudit(db, counts).problems(),
    blueprints=[routes.blueprint],
    jobs={MATCH_ENDED: rate_matches, MATCH_VOIDED: take_back_matches},
    loops=_loops,
)
