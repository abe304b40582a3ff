"""`rummy apps`."""

import json
from functools import partial

from harness.apps import App, new_app
from harness.site import run_rummy

LOBBY = "/matches?visibility=public"


def works(caller):
    return caller.send("GET", LOBBY).is_success


def test_an_app_is_issued_renamed_given_a_new_token_and_revoked(api, shared_site):
    rummy = partial(run_rummy, "apps", on=shared_site)
    old, other = new_app(api, shared_site), new_app(api, shared_site)
    assert old.refused("GET", "/players/me") == (403, "not_a_player")

    updated = rummy("update", old.id.upper(), "--name", " Card  Co ", "--new-token", "--json")
    new = App(api.http, json.loads(updated.stdout)["token"], old.id)
    assert [works(old), works(new), works(old)] == [True, True, False]

    assert rummy("revoke", new.id).exit_code == 0
    assert [works(new), works(other)] == [False, True]
    listed = {app["id"]: app for app in json.loads(rummy("list", "--json").stdout)}
    assert listed[new.id]["name"] == "Card Co"
    assert [bool(listed[app.id]["revoked_at"]) for app in (new, other)] == [True, False]
    assert "revoked  Card Co" in rummy("list").stdout
    assert rummy("update", new.id, "--new-token").exit_code == 1
    assert rummy("update", other.id).exit_code == 2
    assert other.token not in rummy("revoke", other.token).output
