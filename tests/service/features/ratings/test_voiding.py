from harness.client import path_of
from harness.site import run_rummy
from rummy_service.features.ratings import model
from tests.support.rated import audited, beat, history, profile, rated_match, run_jobs


def test_a_void_takes_back_a_rating_and_a_record_and_leaves_the_log(app, site, service):
    ann, bob = app.sign_in("ann"), app.sign_in("bob")
    beat(app, bob, ann)
    run_jobs(service)
    before = [profile(each) for each in (ann, bob)]
    match = beat(app, ann, bob)
    run_jobs(service)
    log = ann.log(match)

    for _ in range(2):
        voided = app.post(f"{path_of(match)}/void", {"reason": "Case 12"})

    assert (voided["counted"], voided["not_counted_because"]) == (False, "voided")
    assert ([profile(each) for each in (ann, bob)], ann.log(match)) == (before, log)
    back, made = history(ann, match_id=match["id"])["items"]
    assert (back["kind"], made["kind"], back["change"]) == ("void", "match", -made["change"])
    [(record,)] = site.sql("SELECT record FROM operator_log WHERE record LIKE '%void%'")
    assert all(word in record for word in (match["id"], app.id, "Case 12"))
    assert audited(service) == ""
    site.sql("UPDATE rating_changes SET rating = rating + 5 WHERE kind = 'void'")
    assert "not what the log gives" in audited(service)


def test_an_operator_voids_an_old_match_and_later_ones_keep_their_values(
    app, site, service, monkeypatch
):
    monkeypatch.setattr(model, "ESTABLISHED", 2)
    monkeypatch.setattr(model, "PROVEN", 0)
    ann, bob = app.sign_in("ann"), app.sign_in("bob")
    first = beat(app, ann, bob)
    run_jobs(service)
    beat(app, ann, bob)
    run_jobs(service)
    earlier, in_play = history(ann)["items"], rated_match(app, [ann, bob])
    assert profile(ann)["ratings"]["gin"]["rank"] == 1

    done = run_rummy("matches", "void", in_play["id"], first["id"].upper(), on=site)

    assert (done.exit_code, "has not ended" in done.output) == (1, True)
    assert history(ann)["items"][1:] == earlier
    assert (profile(ann)["ratings"]["gin"]["rank"], app.get("/leaderboards/gin")["items"]) == (
        None,
        [],
    )
    bob.post(f"{path_of(in_play)}/resign")
    run_jobs(service)
    newest = history(ann, limit=1)
    assert history(ann, cursor=newest["next"])["items"][1:] == earlier
    assert audited(service) == ""


def test_a_void_that_overtakes_the_rating_job_leaves_nothing(app, service):
    ann, bob = app.sign_in("ann"), app.sign_in("bob")
    app.post(f"{path_of(beat(app, ann, bob))}/void")
    run_jobs(service)

    assert (profile(ann)["ratings"], profile(ann)["records"]["gin"]["people"]["played"]) == ({}, 0)
    assert audited(service) == ""


def test_only_a_result_can_be_voided(app):
    at = path_of(rated_match(app, [app.sign_in("ann"), app.sign_in("bob")]))

    assert app.refused("POST", f"{at}/void") == (409, "match_not_over")
    app.post(f"{at}/cancel")
    assert app.refused("POST", f"{at}/void") == (409, "nothing_to_void")


def test_the_audit_finds_a_void_that_sql_made_or_undid(app, site, service):
    ann, bob = app.sign_in("ann"), app.sign_in("bob")
    voided, other = beat(app, ann, bob), beat(app, ann, bob)
    app.post(f"{path_of(voided)}/void")
    run_jobs(service)

    site.sql(f"UPDATE matches SET not_counted = 'voided' WHERE id = '{other['id']}'")
    assert "no record of its void" in audited(service)
    assert "not taken back" in audited(service)
    site.sql("UPDATE matches SET not_counted = NULL")
    assert "records a void" in audited(service)
