"""Auditors, exports, the ledger and the audit."""

import json

from tests.simulation.registry import final, opening, step
from tests.simulation.steps.matches import a_match, all_logs, path_of
from tests.simulation.world import Actor


class Ledger:
    is_replaced = False
    """Set by a step that changes the signing key or starts a ledger, which a monitor reports."""


def issue_auditor(world):
    issued = world.rummy("auditors", "issue", "Auditor", "--json")
    return Actor("auditor", issued["id"], world.secret("an auditor's token", text=issued["token"]))


def saved(world, name, value):
    path = world.site.folder / name
    path.write_text(json.dumps(value))
    return path


def saved_keys(world):
    return saved(world, "keys.json", world.ok(world.nobody, "GET", "/keys"))


def _verify(world, exported, *options):
    try:
        world.rummy("verify", "-", *options, stdin=exported)
    except AssertionError as error:
        unsound = [line for line in str(error).splitlines() if ": Sound" not in line]
        raise AssertionError("\n".join(unsound)) from None


@opening
def appoint_an_auditor(world):
    world.auditor = issue_auditor(world)
    world.settle()


@step("auditors issue", "auditors list", "auditors revoke", weight=0.1)
def revoke_an_auditor(world):
    auditor = issue_auditor(world)
    assert auditor.id in world.rummy("auditors", "list")
    world.rummy("auditors", "revoke", auditor.id)
    assert world.refused(auditor, "GET", "/matches") == 401


@step("listOperatorCommands", "auditors log", weight=0.2)
def read_the_operator_log(world):
    served = world.pages(world.auditor, "/operator-log")
    assert len(served) == len(world.rummy("auditors", "log").splitlines())


@step("exportMatch", "auditMatch", "listKeys", "verify", "replay")
def verify_a_match(world):
    path = path_of(a_match(world, world.rng.choice(["playing", "finished"])))
    assert world.ok(world.auditor, "GET", f"{path}/audit")["verdict"] == "sound"
    export = saved(world, "match.json", world.ok(world.auditor, "GET", f"{path}/export"))
    world.rummy("verify", export, "--key", saved_keys(world))
    world.rummy("replay", export, "--key", saved_keys(world))


@step("monitor", "getLedger", weight=0.3)
def monitor_the_ledger(world):
    world.settle()
    world.ok(world.nobody, "GET", "/ledger")
    accept = ["--accept"] if world.own(Ledger).is_replaced else []
    with world.deployment.on_a_port() as url:
        world.rummy("monitor", url, "--state", world.site.folder / "monitor", *accept)
    world.own(Ledger).is_replaced = False


@step("ledger repair", weight=0.1)
def repair_the_ledger(world):
    world.rummy("ledger", "repair")


@step("audit", weight=0.2)
def audit(world):
    folder = world.site.folder
    checkpoint = ["--checkpoint", folder / "checkpoint", "--sign-with", folder / "auditor.key"]
    world.rummy("audit", "--key", saved_keys(world), *checkpoint, "--jobs", 1)


@step("export", weight=0.1)
def export_finished_matches(world):
    a_match(world, "finished")
    exported = world.rummy("export", "--status", "finished", "--game", "gin")
    _verify(world, exported, "--key", saved_keys(world))


final(monitor_the_ledger)


@final
def the_audit_is_sound_and_every_export_verifies(world):
    audit(world)
    folder, exported = world.site.folder, world.rummy("export")
    assert len(exported.splitlines()) == len(all_logs(world))
    checkpoint = (folder / "checkpoint").read_text()
    behind = [each for each, log in all_logs(world).items() if log[-1]["hash"] not in checkpoint]
    assert not behind, f"the checkpoint has not advanced to the end of {behind}"
    keys = ["--key", saved_keys(world), "--key", folder / "auditor.key.pub"]
    _verify(world, exported, *keys, "--checkpoint", folder / "checkpoint", "--bots")
    for export in map(json.loads, exported.splitlines()):
        assert export.get("proof"), f"match {export['seal']['match_id']} is not in the ledger"
