"""The jobs that rate a finished match, and take a voided one back, each once.

Both lock only the players' rows, and in a fixed order, which rules out a deadlock.
"""

from collections.abc import Mapping, Sequence

from sqlalchemy import Connection, select

from rummy_service.accounts.queries import find_players
from rummy_service.features.ratings import leaderboard, model, queries
from rummy_service.features.ratings.model import Entrant, Rating, Table
from rummy_service.features.ratings.queries import VOID, Change, Key, Standing
from rummy_service.matches.rated import WHOLE, Result, result_of
from rummy_service.matches.store.tables import matches
from rummy_service.platform.db.database import Database, Reader
from rummy_service.platform.db.sql import database_time
from rummy_service.platform.jobs.outbox import Job
from rummy_service.service import Service


def rate_matches(service: Service, jobs: Sequence[Job]) -> None:
    for result in _results(service.db, jobs):
        with service.db.transaction() as tx:
            was = _lock(tx, result)
            # Read under the locks, so that a void either stops this or finds its changes.
            not_counted = tx.scalar(select(matches.c.not_counted).filter_by(id=result.match_id))
            if not (not_counted or queries.changes_in(tx, min(was), result.match_id)):
                before = {player: standing.rating for player, standing in was.items()}
                _save(tx, was, changes_for(tx, result, before), result.at)


def take_back_matches(service: Service, jobs: Sequence[Job]) -> None:
    for result in _results(service.db, jobs):
        with service.db.transaction() as tx:
            was, now = _lock(tx, result), database_time(tx)
            found = [queries.changes_in(tx, player, result.match_id) for player in was]
            if all(len(changes) == 1 for changes in found):
                # A player's export tells the two changes apart by their time.
                at = max(now, result.at + 1)
                voids = [void_of(made, was[made.key.player_id].rating, at) for [made] in found]
                _save(tx, was, voids)


def changes_for(
    db: Reader, result: Result, before: Mapping[str, Rating], version: int = model.VERSION
) -> list[Change]:
    """By seat, given the ratings that go in."""
    table = [
        Entrant(player, place, before[player], WHOLE if version == 1 else result.plays[player])
        for player, place in result.places.items()
    ]
    keys = [Key(player, result.pool, result.game) for player in result.places]
    recent = {key.player_id: _recent(db, key, before[key.player_id]) for key in keys}
    return [
        Change(key, result.match_id, result.at, version, table, *rated)
        for key, rated in zip(keys, model.rate(result.beta, table, recent, version), strict=True)
    ]


def void_of(change: Change, now: Rating, at: int) -> Change:
    own = change.own
    return change._replace(
        kind=VOID,
        at=at,
        model=model.VERSION,
        entrants=[each._replace(before=now) if each == own else each for each in change.entrants],
        after=model.take_back(now, own.before, change.after),
    )


def _results(db: Database, jobs: Sequence[Job]) -> list[Result]:
    ids = [job.match_id for job in jobs]
    rated = select(matches.c.id).where(matches.c.id.in_(ids), matches.c.rated)
    found = (result_of(db, row.id) for row in db.read(rated))
    return sorted(filter(None, found), key=lambda each: each.at)


def _recent(db: Reader, key: Key, rating: Rating) -> list[Table]:
    found = queries.changes(db, key, model.RECENT, before=rating.changes + 1)
    voided = {change.match_id for change in found if change.kind == VOID}
    return [change.entrants for change in found if change.match_id not in voided]


def _lock(tx: Connection, result: Result) -> dict[str, Standing]:
    return {p: queries.lock(tx, Key(p, result.pool, result.game)) for p in sorted(result.places)}


def _save(
    tx: Connection, was: Mapping[str, Standing], changes: Sequence[Change], played_at: int = 0
) -> None:
    # Read under the locks, for which an erasure waits before it unlists a player.
    accounts = {row.id: row for row in find_players(tx, list(was))}
    moves = []
    for change in changes:
        old, account = was[change.key.player_id], accounts[change.key.player_id]
        stays_off = change.kind == VOID and old.points is None
        points = None if stays_off else leaderboard.points_listed(account, change.key, change.after)
        queries.add_change(tx, change)
        moves.append((old, Standing(old.key, change.after, max(old.played_at, played_at), points)))
    leaderboard.move(tx, moves)
