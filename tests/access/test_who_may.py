"""Every route, called by every kind of caller. The rows are in `features/`."""

import re
from functools import partial

import pytest

from harness.apps import new_app
from harness.client import Caller
from harness.site import run_rummy
from rummy_service.app import create_app
from tests.access import app_scene, people_scene
from tests.access.app_scene import AppScene
from tests.access.people_scene import PeopleScene
from tests.access.rows import rows_of

PEOPLE = rows_of("PEOPLE", people_scene.CALLERS)
APPS = rows_of("APPS", app_scene.CALLERS)
OPEN = rows_of("OPEN", people_scene.CALLERS, " room" + " ok" * len(people_scene.CALLERS))
SUCCESSES = ("ok", "own", "keys", "cards", "both")


@pytest.fixture(scope="module")
def outcomes(api, shared_site, auditor_token):
    """What each caller of a row gets. A scene is kept until a call may have changed it."""
    callers = {name: new_app(api, shared_site) for name in ("app", "other", "revoked")}
    run_rummy("apps", "revoke", callers["revoked"].id, on=shared_site)
    callers |= {"nobody": api, "auditor": Caller(api.http, auditor_token(shared_site))}
    scenes = {}

    def outcome(kind, row, who):
        new_scene, own = partial(kind, shared_site, callers), row.defined("SCENES").get(row.scene)
        key = kind, own or row.scene
        if key not in scenes:
            scenes[key] = own(new_scene) if own else new_scene(row.scene)
        found = scenes[key].outcome(row, who)
        if row.method != "GET" and found in SUCCESSES and row not in OPEN:
            del scenes[key]
        return found

    return lambda kind, row: {who: outcome(kind, row, who) for who in row.expected}


@pytest.mark.parametrize("row", PEOPLE + OPEN, ids=str)
def test_each_caller_gets_what_the_table_says(outcomes, row):
    assert outcomes(PeopleScene, row) == row.expected


@pytest.mark.parametrize("row", APPS, ids=str)
def test_apps_and_their_players_get_what_the_table_says(outcomes, row):
    foreign = row.defined("FOREIGN").get(row.path, row.expected["stranger"])
    row = row._replace(expected=row.expected | {"foreign": foreign})

    assert outcomes(AppScene, row) == row.expected


def routes_with_no_row(app):
    routes = {
        (method, re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule))
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    return routes - {(row.method, row.path.partition("?")[0]) for row in APPS + OPEN}


def test_every_route_has_a_row_and_a_new_one_would_be_missed(site):
    service = site.service()
    app = create_app(service)
    service.close()
    assert routes_with_no_row(app) == set()

    app.add_url_rule("/v1/matches/<match_id>/stock", "stock", lambda match_id: "")
    assert routes_with_no_row(app) == {("GET", "/v1/matches/{match_id}/stock")}
