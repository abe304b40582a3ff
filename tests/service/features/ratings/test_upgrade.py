"""Matches from before the second model, made here and then taken back to the earlier schema."""

from importlib.util import module_from_spec, spec_from_file_location

from alembic.migration import MigrationContext
from alembic.operations import Operations

from harness.client import path_of
from harness.site import run_rummy
from rummy_service.features.ratings import rating
from tests.support.pages import ROOT
from tests.support.rated import audited, beat, history, rated_match, run_jobs

_ADDED = {
    "ratings": "unproven from_newcomers voids",
    "rating_changes": "unproven from_newcomers voids kind reduced_by",
    "results": "voided",
}


def migrate_again(service):
    [path] = (ROOT / "alembic/versions").glob("*_rating_model_2.py")
    spec = spec_from_file_location(path.stem, path)
    spec.loader.exec_module(migration := module_from_spec(spec))
    with service.db.transaction() as tx, Operations.context(MigrationContext.configure(tx)):
        tx.exec_driver_sql("DROP INDEX rating_changes_by_match")
        tx.exec_driver_sql("CREATE INDEX rating_changes_by_match ON rating_changes (match_id)")
        for table, columns in _ADDED.items():
            for column in columns.split():
                tx.exec_driver_sql(f"ALTER TABLE {table} DROP COLUMN {column}")
        migration.upgrade()


def test_what_did_not_count_before_the_upgrade_still_does_not(clock, app, site, service):
    people = ann, bob, cy = [app.sign_in(name) for name in ("ann", "bob", "cy")]
    left = bob.post(f"{path_of(rated_match(app, [ann, bob]))}/resign")
    in_play, played = rated_match(app, people, "rummy"), beat(app, ann, bob)
    cy.post(f"{path_of(in_play)}/resign")
    migrate_again(service)
    clock.advance(1)
    for person in (ann, bob):
        person.post(f"{path_of(in_play)}/resign")
    new = bob.post(f"{path_of(rated_match(app, [ann, bob]))}/resign")
    run_jobs(service)

    because = [app.match(each)["not_counted_because"] for each in (left, in_play, played, new)]
    assert because == ["left_early", "left_early", None, None]
    assert [each["match_id"] for each in history(ann)["items"]] == [new["id"], played["id"]]
    app.post(f"{path_of(left)}/void")
    found = run_rummy("audit", "--jobs", 1, on=site)
    assert found.exit_code == 0, found.output


def test_sql_cannot_pass_off_a_new_match_as_an_old_one(clock, app, site, service, monkeypatch):
    ann, bob = app.sign_in("ann"), app.sign_in("bob")
    changes_for = rating.changes_for
    monkeypatch.setattr(rating, "changes_for", lambda *given: changes_for(*given, version=1))
    for _ in range(2):
        beat(app, ann, bob)
        run_jobs(service)
    migrate_again(service)
    assert audited(service) == ""
    assert [each["reduced_by"] for each in history(ann)["items"]] == [["repeat"], []]
    clock.advance(1)

    left = bob.post(f"{path_of(rated_match(app, [ann, bob]))}/resign")
    site.sql(f"UPDATE matches SET not_counted = 'left_early' WHERE id = '{left['id']}'")
    beat(app, ann, bob)
    run_jobs(service)

    assert "not_counted contradicts its log" in audited(service)
    assert "rated by model 1, but ended after" in audited(service)
