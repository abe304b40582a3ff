"""A sharded database can send a statement to one shard only if it names its match."""

import pytest
from sqlalchemy import BindParameter, Column, Insert, UpdateBase, event
from sqlalchemy.sql import operators, visitors

from harness.apps import new_app
from harness.client import in_process
from harness.site import run_rummy
from rummy_service.platform.db.citus.shards import SHARDED_BY
from rummy_service.platform.db.tables import metadata


def matches_named(statement, params):
    """For each sharded table that a statement uses, the ids that it gives for the shard's key."""
    named = {}

    def value(bind):
        given = params.get(bind.key, bind.value)
        return set(given) if isinstance(given, list) else {given}

    for part in visitors.iterate(statement):
        if isinstance(part, Column) and part.table.name in SHARDED_BY:
            named.setdefault(part.table.name, set())
        elif isinstance(part, Insert) and (key := SHARDED_BY.get(part.table.name)):
            binds = [p for p in visitors.iterate(part) if isinstance(p, BindParameter)]
            given = [params[b.key] for b in binds if b.key in ("match", f"key_{key}")]
            named.setdefault(part.table.name, set()).update(given or [params[key]])
        elif isinstance(part, UpdateBase) and part.table.name in SHARDED_BY:
            named.setdefault(part.table.name, set())
        elif getattr(part, "operator", None) in (operators.eq, operators.in_op):
            column, bind = part.left, part.right
            is_key = isinstance(column, Column) and SHARDED_BY.get(column.table.name) == column.name
            if is_key and isinstance(bind, BindParameter):
                named.setdefault(column.table.name, set()).update(value(bind))
    return named


def test_every_statement_of_a_move_names_its_match(site):
    service, seen = site.service(RUMMY_BOT_SECONDS="20"), []

    def note(_connection, statement, many, params, _options):
        seen.extend(matches_named(statement, each) for each in many or [params])

    with in_process(service) as nobody:
        app = new_app(nobody, site)
        people = [app.sign_in("a"), app.sign_in("b"), app.sign_in("c")]
        match = people[0].create("rummy", seats=4, bots=["easy"], options={"turn_seconds": 600})
        for person in people[1:]:
            match = person.join(match | {"invite": people[0].match(match)["invite"]})
        by_id = {person.id: person for person in people}

        event.listen(service.db.engine, "before_execute", note)
        match = people[2].post(f"/matches/{match['id']}/resign", key="resign")
        while match["status"] != "finished":
            mover = by_id[match["seats"][match["turn"]["seat"]]["player"]["id"]]
            match = mover.move(match, "auto", key=str(match["seq"]))["match"]

    tables = {table for statement in seen for table in statement}
    assert tables == set(SHARDED_BY) - {"results"}
    assert all(ids == {match["id"]} for statement in seen for ids in statement.values())


def test_a_table_keyed_by_its_match_is_sharded_by_it():
    keyed = {
        t.name for t in metadata.tables.values() if t.primary_key.columns.keys()[:1] == ["match_id"]
    }

    # Emotes are not part of a match: they are written alone, and are gone in a minute or two.
    assert keyed - {"emotes"} == set(SHARDED_BY) - {"matches", "idempotency_keys"}


@pytest.mark.unsharded("it needs a database with no Citus")
def test_a_database_without_citus_is_not_distributed(site):
    done = run_rummy("db", "distribute", on=site)

    cause = {"sqlite": "Only PostgreSQL", "postgres": "CREATE EXTENSION citus"}[site.kind]
    assert (done.exit_code, cause in done.output) == (2, True), done.output
