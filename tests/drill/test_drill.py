"""The fault drill in short. `python -m drill` runs it in full."""

import pytest

from drill.run import Plan, drill


@pytest.mark.parametrize(
    ("database", "faults"), [("postgres", 11), pytest.param("sqlite", 8, marks=pytest.mark.slow)]
)
def test_no_move_is_lost_doubled_or_stuck_whatever_breaks(request, database, faults):
    if database == "postgres":
        request.getfixturevalue("cluster")

    counts, findings = drill(Plan(database, tables=4, moves=400, faults=faults, workers=1))

    assert findings == []
    assert counts["faults"] == faults
    assert counts["acknowledged moves"] >= 400
    assert counts["matches damaged"] == counts["locks held"] == 1
    assert counts["read-only spells that refused writes"] == (database == "postgres")
    assert counts["packers killed in mid-transaction"] == 1
    assert counts["matches packed"] == counts["matches"]
    assert counts["answers thrown away"]


@pytest.mark.slow
def test_the_drill_fails_when_moves_carry_no_idempotency_key():
    _, findings = drill(Plan("sqlite", tables=2, moves=300, faults=0, workers=1, keyed=False))

    assert "twice" in dict(findings)
