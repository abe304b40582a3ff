"""The rows of ratings and of their changes."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import orjson
from sqlalchemy import ColumnElement, Connection, Table, select, tuple_

from rummy_service.features.ratings.model import Entrant, Rating
from rummy_service.features.ratings.tables import rating_changes, ratings
from rummy_service.platform.db.database import Reader, rows
from rummy_service.platform.db.sql import upsert

KINDS = MATCH, VOID = "match", "void"
RATING = ratings.c[Rating._fields]


class Key(NamedTuple):
    player_id: str
    pool: str
    game: str

    def of(self, table: Table) -> list[ColumnElement[bool]]:
        return [table.c[name] == value for name, value in self._asdict().items()]


class Standing(NamedTuple):
    key: Key
    rating: Rating
    played_at: int
    points: int | None
    """Null unless the player is on the leaderboard."""


class Change(NamedTuple):
    key: Key
    match_id: str
    at: int
    model: int
    entrants: Sequence[Entrant]
    after: Rating
    weight: int
    reduced_by: tuple[str, ...]
    kind: str = MATCH

    @property
    def own(self) -> Entrant:
        return {each.player: each for each in self.entrants}[self.key.player_id]


def standings(db: Reader, *where: ColumnElement[bool], lock: bool = False) -> list[Standing]:
    columns = *ratings.c[Key._fields], *ratings.c["played_at", "points"], *RATING
    query = select(*columns).where(*where).order_by(*ratings.primary_key)
    return [
        Standing(Key(*row[:3]), Rating(*row[5:]), row.played_at, row.points)
        for row in rows(db, query.with_for_update() if lock else query)
    ]


def of_player(db: Reader, player: str, pool: str) -> dict[str, Standing]:
    """By game. A row that was made only to be locked is left out."""
    found = standings(db, ratings.c.player_id == player, ratings.c.pool == pool)
    return {each.key.game: each for each in found if each.rating.changes}


def rating_of(db: Reader, key: Key) -> Rating:
    return next((each.rating for each in standings(db, *key.of(ratings))), Rating())


def lock(tx: Connection, key: Key) -> Standing:
    """A newcomer's row is made first, so that there is one to lock."""
    first = key._asdict() | Rating()._asdict() | {"played_at": 0}
    tx.execute(upsert(tx, ratings).on_conflict_do_nothing(), first)
    return standings(tx, *key.of(ratings), lock=True)[0]


def save(tx: Connection, standing: Standing) -> None:
    key, rating, played_at, points = standing
    update = ratings.update().where(*key.of(ratings))
    tx.execute(update.values(**rating._asdict(), played_at=played_at, points=points))


def add_change(tx: Connection, change: Change) -> None:
    entrants = [[each.player, each.place, *each.before, each.play] for each in change.entrants]
    row = change.key._asdict() | {
        "number": change.after.changes,
        "match_id": change.match_id,
        "at": change.at,
        "model": change.model,
        "kind": change.kind,
        **{name: value for name, value in change.after._asdict().items() if name != "matches"},
        "reduced_by": ",".join(change.reduced_by),
        "weight": change.weight,
        "entrants": orjson.dumps(entrants).decode(),
    }
    tx.execute(rating_changes.insert(), row)


def changes(db: Reader, key: Key, limit: int, *, before: int | None = None) -> list[Change]:
    """Newest first. `before` is a change's number."""
    earlier = [] if before is None else [rating_changes.c.number < before]
    return _changes(db, limit, *key.of(rating_changes), *earlier)


def changes_in(db: Reader, player: str, match_id: str) -> list[Change]:
    """Newest first: the void, if there is one, and the match's own."""
    theirs = rating_changes.c.player_id == player, rating_changes.c.match_id == match_id
    return _changes(db, len(KINDS), *theirs)


def history(db: Reader, player: str, limit: int, before: tuple[int, str] | None) -> list[Change]:
    """In every pool and game, newest first. `before` is a time and a match's id."""
    key = rating_changes.c.at, rating_changes.c.match_id
    earlier = [tuple_(*key) < before] if before else []
    return _changes(db, limit, rating_changes.c.player_id == player, *earlier, by=key)


def _changes(
    db: Reader,
    limit: int,
    *where: ColumnElement[bool],
    by: Sequence[ColumnElement[Any]] = (rating_changes.c.number,),
) -> list[Change]:
    query = select(rating_changes).where(*where).order_by(*(column.desc() for column in by))
    return [
        Change(
            Key(*row[:3]),
            row.match_id,
            row.at,
            row.model,
            [_entrant(*each) for each in orjson.loads(row.entrants)],
            Rating(
                row.rating,
                row.deviation,
                row.number - 2 * row.voids,
                row.unproven,
                row.from_newcomers,
                row.voids,
            ),
            row.weight,
            tuple(filter(None, row.reduced_by.split(","))),
            row.kind,
        )
        for row in rows(db, query.limit(limit))
    ]


def _entrant(player: str, place: int, *numbers: int) -> Entrant:
    """Model 1 stored only a rating's first three fields."""
    end = len(Rating._fields)
    return Entrant(player, place, Rating(*numbers[:end]), *numbers[end:])
