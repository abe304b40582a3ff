"""Computing every rating again from the logs.

Each change is computed from its match's log and the ratings that it says went in. Each of those
must be what the player's change before left, back to the first. So all follow from the logs.
"""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from operator import le

from sqlalchemy import func, literal, select, tuple_, union_all

from rummy_service.features.ratings import model, queries
from rummy_service.features.ratings.exemptions import Exemptions
from rummy_service.features.ratings.model import Rating
from rummy_service.features.ratings.queries import MATCH, VOID, Change, Key
from rummy_service.features.ratings.rating import changes_for, void_of
from rummy_service.features.ratings.tables import LISTED, rating_changes, rating_counts, ratings
from rummy_service.matches.rated import LEFT_EARLY, VOIDED, Result, result_of
from rummy_service.matches.store import log
from rummy_service.matches.store.quarantine import Damaged
from rummy_service.matches.store.tables import matches
from rummy_service.matches.topics import MATCH_ENDED, MATCH_VOIDED
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.errors import Unavailable
from rummy_service.platform.db.sql import database_time
from rummy_service.platform.jobs.tables import outbox
from rummy_service.platform.problem import Problem

_PAGE = 500
_LATE_MS = 3600_000
"""A result that is still queued after this long is being held back."""
_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError)
_SLACK = Rating(1, 1, from_newcomers=1)
_UNREADABLE = "cannot be read."


class RatingsAudit:
    def __init__(self, db: Database, counts: Counter[str]) -> None:
        self._db, self._counts = db, counts
        self._exemptions = Exemptions(db)
        counts["rating_changes"] = 0

    def problems(self) -> Iterator[Problem]:
        for ids in log.match_ids(self._db, _PAGE):
            yield from self._check_matches(ids)
        for key in self._keys():
            try:
                why = self._break_in_history(key)
            except _MALFORMED:
                why = _UNREADABLE
            if why:
                yield Problem(None, "ratings", f"Player {key.player_id}'s {key.game} rating {why}")
        yield from self._check_counts()

    def _check_matches(self, ids: list[str]) -> Iterator[Problem]:
        rooms = select(*matches.c["id", "rated", "not_counted"]).where(matches.c.id.in_(ids))
        for match_id, column, not_counted in self._db.read(rooms):
            if not_counted == VOIDED and not self._exemptions.has_void(match_id):
                yield Problem(match_id, "ratings", "The operator log has no record of its void.")
            try:
                if not (created := log.first(self._db, match_id)):
                    continue
                is_rated = bool(created["data"].get("rated"))
                if is_rated != bool(column):
                    yield Problem(match_id, "ratings", "Its column rated contradicts its log.")
                if is_rated and (result := result_of(self._db, match_id)):
                    yield from self._check_result(result)
            except (*_MALFORMED, Damaged):
                # The audit of the match itself reports a log that cannot be read.
                if column:
                    yield Problem(match_id, "ratings", f"Its result or its ratings {_UNREADABLE}")

    def _check_result(self, result: Result) -> Iterator[Problem]:
        db, match_id = self._db, result.match_id
        problem = partial(Problem, match_id, "ratings")
        # A job or a void may finish at any moment, so these are read in this order.
        was_voided = self._not_counted(match_id) == VOIDED
        queued = self._queued(match_id, result.at)
        found = [queries.changes_in(db, player, match_id) for player in result.places]
        made, voids = ([c for own in found for c in own if c.kind == k] for k in (MATCH, VOID))
        not_counted = self._not_counted(match_id)
        exempt = LEFT_EARLY if self._exemptions.left_early(result) else None
        if not_counted not in (VOIDED, exempt) or (voids and not_counted != VOIDED):
            yield problem("Its column not_counted contradicts its log or its changes.")
        elif match_id in self._exemptions.voids_done and not_counted != VOIDED:
            yield problem("The operator log records a void that has not taken effect.")
        elif exempt:
            if made:
                yield problem("It does not count, but a player has a change from it.")
        elif len(made) < len(found):
            if MATCH_ENDED not in queued and (made or not_counted != VOIDED):
                yield problem("It counts, but a player has no change from it.")
        elif any(change.model not in model.VERSIONS for change in made + voids):
            why = "It was rated by a model that this release does not have."
            yield problem(why, verdict="cannot_check")
        elif made[0].model == 1 and result.at > self._exemptions.model_1_until:
            yield problem("It was rated by model 1, but ended after that was replaced.")
        else:
            if was_voided and len(voids) < len(made) and MATCH_VOIDED not in queued:
                yield problem("It was voided, but a player's change was not taken back.")
            by_player = {change.key.player_id: change for change in made}
            before = {player: change.own.before for player, change in by_player.items()}
            computed = changes_for(db, result, before, made[0].model)
            computed += [void_of(by_player[v.key.player_id], v.own.before, v.at) for v in voids]
            for kept, due in zip(made + voids, computed, strict=True):
                self._counts["rating_changes"] += 1
                if not _agree(kept, due):
                    player = kept.key.player_id
                    yield problem(f"The change to player {player} is not what the log gives.")

    def _not_counted(self, match_id: str) -> str | None:
        [(why,)] = self._db.read(select(matches.c.not_counted).filter_by(id=match_id))
        return why and str(why)

    def _queued(self, match_id: str, ended_at: int) -> set[str]:
        """The topics of its jobs, but for any that is being held back."""
        jobs = self._db.read(select(*outbox.c["topic", "created_at"]).filter_by(match_id=match_id))
        since = database_time(self._db) - _LATE_MS if jobs else 0
        return {topic for topic, at in jobs if (ended_at if topic == MATCH_ENDED else at) > since}

    def _keys(self) -> Iterator[Key]:
        """Of every rating, and of any changes whose rating is gone."""
        for table in (ratings, rating_changes):
            columns, last = table.c[Key._fields], Key("", "", "")
            query = select(*columns).distinct().order_by(*columns).limit(_PAGE)
            while found := self._db.read(query.where(tuple_(*columns) > tuple(last))):
                for last in (Key(*row) for row in found):
                    if table is ratings or not queries.standings(self._db, *last.of(ratings)):
                        yield last

    def _break_in_history(self, key: Key) -> str | None:
        """Walks back from the rating as it stands to the one that everybody starts with."""
        db = self._db
        newest = queries.changes(db, key, 1)
        standings = queries.standings(db, *key.of(ratings))
        if not standings:
            return "is gone, but has changes."
        [(_, rating, _, points)] = standings
        if points is not None and (points != rating.points or rating.provisional):
            return "is not the one on the leaderboard."
        if newest and newest[0].after.changes > rating.changes:
            return "leaves out its latest change."
        while page := queries.changes(db, key, _PAGE, before=rating.changes + 1):
            for change in page:
                if change.after != rating or change.own.before.changes != rating.changes - 1:
                    return f"is not what its change from match {change.match_id} left."
                result = result_of(db, change.match_id)
                is_its_own = result and (result.pool, result.game) == (key.pool, key.game)
                if not (result and is_its_own and key.player_id in result.places):
                    return f"has a change from match {change.match_id}, which does not count."
                rating = change.own.before
        return None if rating == Rating() else "does not go back to the starting rating."

    def _check_counts(self) -> Iterator[Problem]:
        """One statement, so that it sees both tables at one moment."""
        where = "pool", "game", "points"
        both = union_all(
            select(*rating_counts.c[where], rating_counts.c.players),
            select(*ratings.c[where], literal(-1)).where(LISTED),
        ).subquery()
        wrong = select(both.c.game).group_by(*both.c[where]).having(func.sum(both.c.players) != 0)
        try:
            for game in sorted({row.game for row in self._db.read(wrong)}):
                yield Problem(None, "ratings", f"The ranks of a {game} leaderboard are miscounted.")
        except Unavailable as error:
            why = f"The leaderboards' ranks could not be counted: {error}"
            yield Problem(None, "ratings", why, verdict="cannot_check")


def _agree(kept: Change, due: Change) -> bool:
    """Another machine's floating point may round the last digit the other way."""
    gaps = (abs(a - b) for a, b in zip(kept.after, due.after, strict=True))
    return kept._replace(after=due.after) == due and all(map(le, gaps, _SLACK))
