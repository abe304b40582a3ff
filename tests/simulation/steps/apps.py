"""Two apps that last the whole run, and others that the operator issues and revokes."""

from tests.simulation.registry import opening, step
from tests.simulation.world import Actor


def issue_app(world):
    issued = world.rummy("apps", "issue", f"Studio {len(world.apps)}", "--json")
    return Actor("app", issued["id"], world.secret("an app's token", text=issued["token"]))


def the_apps(world):
    while len(world.apps) < 2:
        world.apps.append(issue_app(world))
    return world.apps


opening(the_apps)


@step("apps update", "apps list", weight=0.3)
def rotate_an_apps_token(world):
    app = world.rng.choice(world.apps)
    old = Actor("app", app.id, app.token)
    issued = world.rummy("apps", "update", app.id, "--new-token", "--json")
    app.token = world.secret("an app's token", text=issued["token"])
    world.ok(app, "GET", "/matches", limit=3)
    assert world.refused(old, "GET", "/feed") == 401
    assert app.id in world.rummy("apps", "list")


@step("apps issue", "apps revoke", weight=0.1)
def revoke_an_app(world):
    app = issue_app(world)
    made = world.ok(app, "POST", "/players", {"external_id": world.unique()})
    world.rummy("apps", "revoke", app.id, "--sign-out-players", "--reason", "It closed")
    assert world.refused(app, "GET", "/feed") == 401
    assert world.refused(Actor("player", made["id"], made["token"]), "GET", "/players/me") == 401
