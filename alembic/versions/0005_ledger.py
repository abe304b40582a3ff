"""The public ledger, revoked signing keys, and the record of operators' commands."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    _ledger()
    _progress()
    op.add_column("signing_keys", sa.Column("revoked_at", sa.BigInteger))
    op.create_table(
        "operator_log",
        _key("seq"),
        sa.Column("record", sa.Text, nullable=False),
        sa.Column("hash", sa.Text, nullable=False),
    )
    op.execute("UPDATE schema_level SET level = 5")


def _key(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, primary_key=True, autoincrement=False)


def _ledger() -> None:
    op.create_table(
        "ledgers",
        _key("number"),
        sa.Column("origin", sa.Text, nullable=False),
        sa.Column("start", sa.Text, nullable=False),
        sa.Column("head", sa.Text, nullable=False),
        sa.Column("checkpoint", sa.Text, nullable=False),
    )
    op.create_table(
        "ledger_tiles",
        _key("ledger"),
        _key("level"),
        _key("number"),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    op.create_table("ledger_index", _key("node"), sa.Column("data", sa.LargeBinary, nullable=False))


def _progress() -> None:
    op.add_column("matches", sa.Column("in_ledger", sa.Integer))
    for name, condition in (
        ("matches_not_in_ledger", "in_ledger IS NULL"),
        ("matches_ending_not_in_ledger", "status = 'finished' AND in_ledger = 1"),
    ):
        where = sa.text(condition)
        op.create_index(name, "matches", ["created_at"], postgresql_where=where, sqlite_where=where)
