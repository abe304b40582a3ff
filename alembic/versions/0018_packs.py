"""Packs, the queue of matches that wait for one, and triggers that let packed events go."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"

_TO_PACK = sa.text("pack_from IS NOT NULL")

# On Citus it runs on a shard, which can see only the shard of `packs` that lies beside it.
_CHECK_PACKED = """
DECLARE
    packs text := 'packs';
    is_unpacked boolean;
BEGIN
    IF NOT EXISTS (SELECT FROM gone) THEN
        RETURN NULL;
    ELSIF TG_TABLE_NAME <> 'events' THEN
        packs := 'packs_'
            || get_shard_id_for_distribution_column('packs', (SELECT min(match_id) FROM gone));
    END IF;
    EXECUTE 'SELECT EXISTS (SELECT FROM gone WHERE NOT EXISTS (SELECT FROM '
        || quote_ident(TG_TABLE_SCHEMA) || '.' || packs
        || ' WHERE match_id = gone.match_id AND gone.seq BETWEEN first_seq AND last_seq))'
        INTO is_unpacked;
    IF is_unpacked THEN
        RAISE EXCEPTION 'events are append-only';
    END IF;
    RETURN NULL;
END
"""


def upgrade() -> None:
    op.create_table(
        "packs",
        sa.Column("first_seq", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("last_seq", sa.Integer, nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("match_id", sa.Text, nullable=False),
        sa.Column("hash", sa.LargeBinary, nullable=False),
        sa.Column("data", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("match_id", "first_seq"),
    )
    op.add_column("matches", sa.Column("pack_from", sa.BigInteger))
    op.execute(
        "UPDATE matches SET pack_from = ("
        "SELECT at FROM events WHERE events.match_id = matches.id AND events.seq = matches.seq"
        ") WHERE in_ledger = 2"
    )
    op.create_index(
        "matches_to_pack",
        "matches",
        ["pack_from"],
        postgresql_where=_TO_PACK,
        sqlite_where=_TO_PACK,
    )
    if op.get_bind().dialect.name == "postgresql":
        _postgres()
    else:
        _sqlite()
    op.execute("UPDATE schema_level SET oldest_served = 18")


def _postgres() -> None:
    # A pack is compressed already, and would take more room in a TOAST table than in its row.
    op.execute("ALTER TABLE packs SET (toast_tuple_target = 8160)")
    op.execute(
        "CREATE FUNCTION refuse_unpacked_delete() RETURNS trigger LANGUAGE plpgsql "
        f"AS $${_CHECK_PACKED}$$"
    )
    for name in ("events_append_only", "events_no_truncate"):
        op.execute(f"DROP TRIGGER IF EXISTS {name} ON events")
    # On Citus, a trigger that names TRUNCATE never reaches the shards, whatever else it names.
    for when in (
        "events_append_only BEFORE UPDATE ON events",
        "events_no_truncate BEFORE TRUNCATE ON events",
        "packs_append_only BEFORE UPDATE OR DELETE ON packs",
        "packs_no_truncate BEFORE TRUNCATE ON packs",
    ):
        op.execute(f"CREATE TRIGGER {when} EXECUTE FUNCTION refuse_event_change()")
    op.execute(
        "CREATE TRIGGER events_no_delete AFTER DELETE ON events REFERENCING OLD TABLE AS gone "
        "EXECUTE FUNCTION refuse_unpacked_delete()"
    )


def _sqlite() -> None:
    op.execute("DROP TRIGGER IF EXISTS events_no_delete")
    for when in (
        "events_no_delete BEFORE DELETE ON events WHEN NOT EXISTS (SELECT 1 FROM packs "
        "WHERE match_id = OLD.match_id AND OLD.seq BETWEEN first_seq AND last_seq)",
        "packs_no_update BEFORE UPDATE ON packs",
        "packs_no_delete BEFORE DELETE ON packs",
        "packs_no_replace BEFORE INSERT ON packs WHEN EXISTS "
        "(SELECT 1 FROM packs WHERE match_id = NEW.match_id AND first_seq = NEW.first_seq)",
    ):
        op.execute(
            f"CREATE TRIGGER {when} BEGIN SELECT RAISE(ABORT, 'events are append-only'); END"
        )
