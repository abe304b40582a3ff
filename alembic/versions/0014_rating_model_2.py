"""The second rating model, voids, and which earlier matches did not count."""

import json
from datetime import UTC, datetime
from hashlib import sha256

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"

_OF_RATED = "FROM events JOIN matches ON matches.id = events.match_id WHERE rated"


def upgrade() -> None:
    for table in ("ratings", "rating_changes"):
        for name in ("unproven", "from_newcomers", "voids"):
            op.add_column(table, sa.Column(name, sa.Integer, nullable=False, server_default="0"))
    for name, usual in (("kind", "match"), ("reduced_by", "")):
        column = sa.Column(name, sa.Text, nullable=False, server_default=usual)
        op.add_column("rating_changes", column)
    # The first model had no other reason to pay less.
    op.execute("UPDATE rating_changes SET reduced_by = 'repeat' WHERE weight < 1000")
    op.drop_index("rating_changes_by_match", "rating_changes")
    key = ["player_id", "match_id", "kind"]
    op.create_index("rating_changes_by_match", "rating_changes", key, unique=True)
    op.add_column("results", sa.Column("voided", sa.Boolean))
    db = op.get_bind()
    resigned = sa.text(f"SELECT DISTINCT match_id {_OF_RATED} AND type = 'seat_resigned'")
    mark = sa.text("UPDATE matches SET not_counted = 'left_early' WHERE id = :id")
    for match_id in db.scalars(resigned).all():
        if _was_left_early(db, match_id):
            db.execute(mark, {"id": match_id})
    if last := db.scalar(sa.text(f"SELECT max(events.at) {_OF_RATED}")):
        _record_end_of_model_1(db, last)


def _was_left_early(db: sa.Connection, match_id: str) -> bool:
    """Whether the first to resign did so before each player had made a move of their own."""
    query = sa.text("SELECT type, data FROM events WHERE match_id = :id ORDER BY seq")
    unmoved = set()
    for kind, text in db.execute(query, {"id": match_id}).all():
        try:
            data = json.loads(text)
            if kind == "seat_taken":
                unmoved.add(data["seat"])
            elif kind == "move_made" and data["by"] != "clock":
                unmoved.discard(data["seat"])
            elif kind == "seat_resigned":
                return bool(unmoved)
        except (ValueError, TypeError, KeyError):
            # The audit reports a damaged log, which must not stop an upgrade.
            break
    return False


def _record_end_of_model_1(db: sa.Connection, last: int) -> None:
    """In the operator log, whose chain the ledger signs, so that SQL cannot move it later."""
    head = db.execute(sa.text("SELECT seq, hash FROM operator_log ORDER BY seq DESC LIMIT 1"))
    seq, previous = head.first() or (0, "0" * 64)
    facts = {
        "seq": seq + 1,
        "at": datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z"),
        "command": "db upgrade",
        "arguments": ["rating-model-1-until", str(last)],
        "by": "migration 0014",
        "reason": None,
        "failed": False,
    }
    record = json.dumps(facts, sort_keys=True, separators=(",", ":"))
    digest = sha256(f"{previous}\n{record}".encode()).hexdigest()
    append = sa.text("INSERT INTO operator_log (seq, record, hash) VALUES (:seq, :record, :hash)")
    db.execute(append, {"seq": seq + 1, "record": record, "hash": digest})
