"""The first tables, and the triggers that make the log append-only."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    _people()
    _matches()
    _log()
    _housekeeping()


def _required(**types: Any) -> list[sa.Column[Any]]:
    return [
        sa.Column(name, kind, nullable=False, autoincrement=False) for name, kind in types.items()
    ]


def _where(condition: str) -> dict[str, Any]:
    return {"postgresql_where": sa.text(condition), "sqlite_where": sa.text(condition)}


def _people() -> None:
    op.create_table(
        "players",
        *_required(id=sa.Text, created_at=sa.BigInteger),
        sa.Column("name", sa.Text),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "tokens",
        *_required(hash=sa.LargeBinary, holder=sa.Text, role=sa.Text),
        *_required(fresh=sa.Boolean, created_at=sa.BigInteger),
        sa.Column("label", sa.Text),
        sa.PrimaryKeyConstraint("hash"),
    )
    op.create_index("tokens_by_holder", "tokens", ["holder"])
    op.create_table(
        "idempotency_keys",
        *_required(created_at=sa.BigInteger, seq=sa.Integer, player_id=sa.Text, key=sa.Text),
        *_required(fingerprint=sa.LargeBinary, match_id=sa.Text),
        sa.PrimaryKeyConstraint("player_id", "key"),
    )
    op.create_index("idempotency_keys_by_age", "idempotency_keys", ["created_at"])


def _matches() -> None:
    op.create_table(
        "matches",
        *_required(id=sa.Text, creator=sa.Text, visibility=sa.Text, invite=sa.Text, watch=sa.Text),
        *_required(autostart=sa.Boolean, seed=sa.LargeBinary, created_at=sa.BigInteger),
        *_required(game=sa.Text, status=sa.Text, seq=sa.Integer, bots_only=sa.Boolean),
        *_required(nudges=sa.Text),
        sa.Column("kept_seats", sa.Text),
        sa.Column("rematch", sa.Text),
        sa.Column("due_at", sa.BigInteger),
        sa.Column("snapshot", sa.Text),
        sa.PrimaryKeyConstraint("id"),
    )
    public = _where("visibility = 'public'")
    op.create_index("matches_by_age", "matches", ["created_at", "id"])
    op.create_index("lobby", "matches", ["created_at", "id"], **public)
    op.create_index("lobby_by_status", "matches", ["status", "created_at", "id"], **public)
    op.create_index(
        "matches_due", "matches", ["bots_only", "due_at"], **_where("due_at IS NOT NULL")
    )
    if op.get_bind().dialect.name == "postgresql":
        # A move rewrites its match's row. With room on the page, no index has to change.
        op.execute("ALTER TABLE matches SET (fillfactor = 70, toast_tuple_target = 4080)")
    op.create_table(
        "members",
        *_required(created_at=sa.BigInteger, ended_at=sa.BigInteger),
        *_required(match_id=sa.Text, player_id=sa.Text),
        sa.PrimaryKeyConstraint("match_id", "player_id"),
    )
    op.create_index("members_by_age", "members", ["player_id", "created_at", "match_id"])
    op.create_index("members_by_end", "members", ["player_id", "ended_at"])


def _log() -> None:
    op.create_table(
        "events",
        *_required(at=sa.BigInteger, seq=sa.Integer, match_id=sa.Text),
        *_required(type=sa.Text, data=sa.Text, hash=sa.LargeBinary),
        sa.PrimaryKeyConstraint("match_id", "seq"),
    )
    if op.get_bind().dialect.name == "postgresql":
        op.execute(
            "CREATE FUNCTION refuse_event_change() RETURNS trigger LANGUAGE plpgsql "
            "AS $$ BEGIN RAISE EXCEPTION 'events are append-only'; END $$"
        )
        op.execute(
            "CREATE TRIGGER events_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON events "
            "FOR EACH STATEMENT EXECUTE FUNCTION refuse_event_change()"
        )
        return
    refuse = "BEGIN SELECT RAISE(ABORT, 'events are append-only'); END"
    op.execute(f"CREATE TRIGGER events_no_update BEFORE UPDATE ON events {refuse}")
    op.execute(f"CREATE TRIGGER events_no_delete BEFORE DELETE ON events {refuse}")
    # INSERT OR REPLACE deletes without firing a delete trigger.
    op.execute(
        "CREATE TRIGGER events_no_replace BEFORE INSERT ON events WHEN EXISTS "
        f"(SELECT 1 FROM events WHERE match_id = NEW.match_id AND seq = NEW.seq) {refuse}"
    )


def _housekeeping() -> None:
    op.create_table(
        "signing_keys",
        *_required(id=sa.Text, public_key=sa.Text, created_at=sa.BigInteger),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "pulse",
        *_required(id=sa.Integer, excused_until=sa.BigInteger),
        sa.Column("seen_at", sa.BigInteger),
        sa.PrimaryKeyConstraint("id"),
    )
    op.execute("INSERT INTO pulse (id, excused_until) VALUES (1, 0)")
    op.create_table(
        "schema_level",
        *_required(level=sa.Integer, oldest_served=sa.Integer),
        sa.PrimaryKeyConstraint("level"),
    )
    op.execute("INSERT INTO schema_level (level, oldest_served) VALUES (1, 1)")
