"""Declaring a restore, a move, or a lost key."""

from tests.simulation.registry import final, step
from tests.simulation.steps.integrity import Ledger, audit, issue_auditor
from tests.simulation.steps.matches import a_match, all_logs, look


@step("recover", weight=0.02)
def recover(world):
    match = a_match(world, "playing")
    with world.stopped():
        world.rummy("recover")
    world.own(Ledger).is_replaced = True
    assert look(world, match)["reason"] == "cancelled"


@step(weight=0.03)
def move_the_database(world):
    match = a_match(world, "playing")
    with world.stopped():
        world.site.sql("""UPDATE home SET marks = '{"table": "0", "folder": "0"}'""")
        world.rummy("db", "protect", exits=(2,))
        world.rummy("recover", "--nothing-lost")
    assert look(world, match)["reason"] != "cancelled"


@final
def lose_the_key(world):
    """Last, since a match that was still in play could never end."""
    logs, env = all_logs(world), world.site.env
    with world.stopped():
        env.pop("RUMMY_DATA_KEYS", None)
        env["RUMMY_SIGNING_KEY"] = world.secret("a private key", text=world.rng.randbytes(32).hex())
        world.rummy("recover", "--lost-key")
    world.own(Ledger).is_replaced = True
    for app in world.apps:
        assert world.refused(app, "GET", "/feed") == 401
        issued = world.rummy("apps", "update", app.id, "--new-token", "--json")
        app.token = world.secret("an app's token", text=issued["token"])
    world.auditor = issue_auditor(world)
    world.settle()
    for match_id in world.rng.sample(sorted(logs), min(len(logs), 10)):
        export = world.ok(world.auditor, "GET", f"/matches/{match_id}/export")
        assert (export["events"], "proof" in export) == (logs[match_id], True)
    audit(world)
