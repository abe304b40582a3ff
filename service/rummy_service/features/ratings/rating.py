"""The job that rates a finished match, once."""

from collections.abc import Mapping, Sequence

from sqlalchemy import select

from rummy_service.accounts.queries import find_players
from rummy_service.features.ratings import leaderboard, model, queries
from rummy_service.features.ratings.model import Entrant, Rating
from rummy_service.features.ratings.queries import Change, Key, Standing
from rummy_service.matches.rated import Result, result_of
from rummy_service.matches.store.tables import matches
from rummy_service.platform.db.database import Database, Reader
from rummy_service.platform.jobs.outbox import Job
from rummy_service.service import Service


def rate_matches(service: Service, jobs: Sequence[Job]) -> None:
    ids = [job.match_id for job in jobs]
    rated = select(matches.c.id).where(matches.c.id.in_(ids), matches.c.rated)
    found = (result_of(service.db, row.id) for row in service.db.read(rated))
    for result in sorted(filter(None, found), key=lambda each: each.at):
        _apply(service.db, result)


def changes_for(db: Reader, result: Result, before: Mapping[str, Rating]) -> list[Change]:
    """By seat, given the ratings that go in."""
    table = [Entrant(player, place, before[player]) for player, place in result.places.items()]
    keys = {player: Key(player, result.pool, result.game) for player in result.places}
    recent = {
        player: [
            change.entrants
            for change in queries.changes(db, key, model.RECENT, before=before[player].matches + 1)
        ]
        for player, key in keys.items()
    }
    rated = model.rate(model.LUCK[result.game].beta(result.target), table, recent)
    return [
        Change(key, result.match_id, result.at, model.VERSION, after, weight, table)
        for key, (after, weight) in zip(keys.values(), rated, strict=True)
    ]


def _apply(db: Database, result: Result) -> None:
    """It locks only these players' rows, and in a fixed order, which rules out a deadlock."""
    players = sorted(result.places)
    with db.transaction() as tx:
        was = {each: queries.lock(tx, Key(each, result.pool, result.game)) for each in players}
        if queries.change_in(tx, players[0], result.match_id):
            return
        # Read under the locks, for which an erasure waits before it unlists a player.
        accounts = {row.id: row for row in find_players(tx, players)}
        moves = []
        for change in changes_for(tx, result, {p: each.rating for p, each in was.items()}):
            old, after = was[change.key.player_id], change.after
            points = leaderboard.points_listed(accounts[change.key.player_id], change.key, after)
            queries.add_change(tx, change)
            moves.append((old, Standing(change.key, after, max(old.played_at, result.at), points)))
        leaderboard.move(tx, moves)
