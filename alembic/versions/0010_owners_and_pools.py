"""Owners and pools, and the end of what let release 0.1.0 serve the same database."""

from collections.abc import Iterator, Sequence
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_PUBLIC = sa.text("visibility = 'public'")
_INTO_OUTBOX = "INSERT INTO outbox (match_id, seq, topic, created_at, run_at, attempts)"


def upgrade() -> None:
    _owners()
    _pools()
    _kept_seats()
    _endings()
    _devices()
    _players()
    op.drop_index("matches_ending_not_queued", "matches")
    for column in ("creator", "app_id", "kept_seats", "ending_queued"):
        op.drop_column("matches", column)
    op.drop_table("hand_results")
    op.drop_column("pulse", "excused_until")
    op.rename_table("pulse", "liveness")
    op.execute("UPDATE schema_level SET oldest_served = 10")


def _owners() -> None:
    op.add_column("matches", sa.Column("owner_kind", sa.Text, nullable=False, server_default=""))
    op.add_column("matches", sa.Column("owner_id", sa.Text))
    op.execute(
        "UPDATE matches SET owner_id = nullif(creator, id), owner_kind = CASE"
        " WHEN creator = id THEN 'matchmaker' WHEN app_id IS NULL THEN 'player' ELSE 'app' END"
    )
    op.execute("DELETE FROM members WHERE player_id = match_id")


def _pools() -> None:
    """A match is in its owner's pool. A paired one is in its players', unless rated in another."""
    op.add_column("matches", sa.Column("pool", sa.Text, nullable=False, server_default=""))
    op.execute("UPDATE matches SET pool = app_id WHERE app_id IS NOT NULL")
    # The ids are passed in, since Citus cannot update shards from a join with `players`.
    move = sa.text("""
        UPDATE matches SET pool = :app
        WHERE id IN (SELECT match_id FROM members WHERE player_id IN :ids) AND (
            owner_id IN :ids OR owner_kind = 'matchmaker' AND NOT EXISTS (
                SELECT 1 FROM events WHERE events.match_id = matches.id AND events.seq = 1
                AND data LIKE '%"rated"%' AND data NOT LIKE '%"pool"%'
            )
        )
    """).bindparams(sa.bindparam("ids", expanding=True))
    for (app,) in _rows("SELECT id FROM apps"):
        ids = [player for (player,) in _rows("SELECT id FROM players WHERE app_id = :app", app=app)]
        for start in range(0, len(ids), 5000):
            op.get_bind().execute(move, {"app": app, "ids": ids[start : start + 5000]})
    op.create_index("matches_by_pool", "matches", ["pool", "created_at", "id"])
    for name, status in (("lobby", []), ("lobby_by_status", ["status"])):
        op.drop_index(name, "matches")
        columns = ["pool", *status, "created_at", "id"]
        op.create_index(name, "matches", columns, postgresql_where=_PUBLIC, sqlite_where=_PUBLIC)


def _kept_seats() -> None:
    rooms = _rows(
        "SELECT id, kept_seats FROM matches WHERE kept_seats IS NOT NULL"
        " AND NOT EXISTS (SELECT 1 FROM seats WHERE seats.match_id = matches.id)"
    )
    _write(
        "INSERT INTO seats (match_id, seat, kept_for) VALUES (:match, :seat, :player)",
        (
            {"match": match_id, "seat": seat, "player": player or None}
            for match_id, kept in rooms
            for seat, player in enumerate(kept.split(","))
        ),
    )


def _endings() -> None:
    op.execute(
        f"{_INTO_OUTBOX} SELECT id, seq, 'match.ended', {_now()}, 0, 0 FROM matches"
        " WHERE status = 'finished' AND ending_queued IS NULL"
    )


def _devices() -> None:
    op.execute("UPDATE tokens SET device = holder WHERE device IS NULL")
    with op.batch_alter_table("tokens") as tokens:
        tokens.alter_column("device", existing_type=sa.Text, nullable=False)


def _players() -> None:
    """Each erasure, ban and adoption is followed up again, for what it had missed."""
    op.add_column("players", sa.Column("erased_at", sa.BigInteger))
    op.execute(
        "UPDATE players SET erased_at = revoked_at WHERE name IS NULL AND external_id IS NULL"
    )
    changed = _rows("""
        SELECT id, CASE WHEN erased_at IS NULL THEN 'player.banned' ELSE 'player.erased' END
        FROM players WHERE revoked_at IS NOT NULL
        UNION SELECT id, 'player.adopted' FROM players WHERE app_id IS NOT NULL AND (
            id IN (SELECT player_id FROM ratings WHERE pool = '')
            OR id IN (SELECT player_id FROM tickets WHERE closed_at IS NULL)
        )
    """)
    _write(
        f"{_INTO_OUTBOX} VALUES (:player, 0, :topic, {_now()}, 0, 0)",
        ({"player": player, "topic": topic} for player, topic in changed),
    )


def _now() -> int:
    """When a server was last up."""
    return int(_rows("SELECT coalesce(max(seen_at), 0) FROM pulse")[0][0])


def _rows(query: str, **params: str) -> Sequence[Any]:
    return op.get_bind().execute(sa.text(query), params).all()


def _write(statement: str, rows: Iterator[dict[str, Any]]) -> None:
    if params := list(rows):
        op.get_bind().execute(sa.text(statement), params)
