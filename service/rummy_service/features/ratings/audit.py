"""Computing every rating again from the logs.

Each change is computed from its match's log and the ratings that it says went in. Each of those
must be what the player's change before left, back to the first. So all follow from the logs.
"""

from collections import Counter
from collections.abc import Iterator

from sqlalchemy import func, literal, select, tuple_, union_all

from rummy_service.features.ratings import model, queries
from rummy_service.features.ratings.model import Rating
from rummy_service.features.ratings.queries import Change, Key
from rummy_service.features.ratings.rating import changes_for
from rummy_service.features.ratings.tables import LISTED, rating_changes, rating_counts, ratings
from rummy_service.matches.rated import Result, result_of
from rummy_service.matches.store import log
from rummy_service.matches.store.tables import matches
from rummy_service.matches.topics import MATCH_ENDED
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.errors import Unavailable
from rummy_service.platform.db.sql import database_time
from rummy_service.platform.jobs.tables import outbox
from rummy_service.platform.problem import Problem

_PAGE = 500
_LATE_MS = 3600_000
"""A result that is still queued after this long is being held back."""
_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError)
_UNREADABLE = "cannot be read."


class RatingsAudit:
    def __init__(self, db: Database, counts: Counter[str]) -> None:
        self._db, self._counts = db, counts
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
        for match_id, column in self._db.read(
            select(matches.c.id, matches.c.rated).where(matches.c.id.in_(ids))
        ):
            try:
                if not (created := log.first(self._db, match_id)):
                    continue
                is_rated = bool(created["data"].get("rated"))
                if is_rated != bool(column):
                    yield Problem(match_id, "ratings", "Its column rated contradicts its log.")
                if is_rated and (result := result_of(self._db, match_id)):
                    yield from self._check_result(result)
            except _MALFORMED:
                # The audit of the match itself reports a log that cannot be read.
                if column:
                    yield Problem(match_id, "ratings", f"Its result or its ratings {_UNREADABLE}")

    def _check_result(self, result: Result) -> Iterator[Problem]:
        db, match_id = self._db, result.match_id
        # Looked at first, since the job may finish at any moment.
        is_queued = self._is_queued(result)
        found = [queries.change_in(db, player, match_id) for player in result.places]
        stored = [change for change in found if change]
        if len(stored) < len(found):
            if not is_queued:
                yield Problem(match_id, "ratings", "It counts, but a player has no change from it.")
        elif any(change.model != model.VERSION for change in stored):
            why = "It was rated by a model that this release does not have."
            yield Problem(match_id, "ratings", why, verdict="cannot_check")
        else:
            before = {change.key.player_id: change.own.before for change in stored}
            for kept, due in zip(stored, changes_for(db, result, before), strict=True):
                self._counts["rating_changes"] += 1
                if not _agree(kept, due):
                    why = f"The change to player {kept.key.player_id} is not what the log gives."
                    yield Problem(match_id, "ratings", why)

    def _is_queued(self, result: Result) -> bool:
        query = select(outbox.c.seq).filter_by(match_id=result.match_id, topic=MATCH_ENDED)
        return bool(self._db.read(query)) and database_time(self._db) < result.at + _LATE_MS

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
        if newest and newest[0].after.matches > rating.matches:
            return "leaves out its latest change."
        while page := queries.changes(db, key, _PAGE, before=rating.matches + 1):
            for change in page:
                if change.after != rating or change.own.before.matches != rating.matches - 1:
                    return f"is not what its change from match {change.match_id} left."
                result = result_of(db, change.match_id)
                if result is None or key.player_id not in result.places:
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
    return (
        kept._replace(after=due.after) == due
        and kept.after.matches == due.after.matches
        and abs(kept.after.rating - due.after.rating) <= 1
        and abs(kept.after.deviation - due.after.deviation) <= 1
    )
