"""Release 0.2.0 itself, from the repository's history."""

import json
import subprocess

import httpx
import pytest

from harness import ROOT
from harness.apps import App
from harness.client import Caller, in_process, path_of
from harness.site import eventually, run_rummy
from tests.support.rated import everyone_moves, run_jobs, sit_down

COMMIT = "f07e1d8"


def unpack(program, folder):
    """A `PYTHONPATH` on which the release runs, with this environment's libraries."""
    command = [program("git"), "-C", ROOT, "archive", COMMIT, "core", "service", "alembic"]
    archive = subprocess.run(command, capture_output=True, check=False)
    if archive.returncode:
        pytest.skip(f"the repository's history does not reach {COMMIT}")
    subprocess.run([program("tar"), "-x", "-C", folder], input=archive.stdout, check=True)
    return f"{folder}/core:{folder}/service"


def check_upgrade(site, source):
    """It serves paired matches, offers and an erasure. Then this release takes over."""
    issued = json.loads(site.rummy("apps", "issue", "A", "--json", PYTHONPATH=source).stdout)
    with site.serve(PYTHONPATH=source) as old, httpx.Client(base_url=old.url, timeout=60) as http:
        nobody, app = Caller(http), App(http, issued["token"], issued["id"])
        guests, users = [nobody.guest(), nobody.guest()], [app.sign_in("a"), app.sign_in("b")]
        paired = []
        for people in (guests, users):
            tickets = [each.post("/tickets", {"game": "gin", "rated": True}) for each in people]
            match = everyone_moves(*sit_down(tickets[1]["match_id"], people))
            paired.append(people[0].post(f"{path_of(match)}/resign")["id"])
        eventually(lambda: not site.sql("SELECT 1 FROM outbox"), 60)
        app.sign_in("c", guest_token=guests[0].token)
        offer = users[0].create(players=[users[1].id])
        users[0].post(f"{path_of(offer)}/resign")
        gone = nobody.guest()
        damaged = gone.create(bots=["easy"], options={"target": 1000}, metadata={"a": "b"})
        site.sql(f"UPDATE matches SET quarantine = 'A test.' WHERE id = '{damaged['id']}'")
        gone.send("DELETE", "/players/me").raise_for_status()
        (site.folder / "keys.json").write_text(json.dumps(nobody.get("/keys")))

    upgraded = run_rummy("db", "upgrade", on=site)
    assert upgraded.exit_code == 0, upgraded.output
    service = site.service()
    with in_process(service) as here:
        run_jobs(service)
        assert site.sql("SELECT 1 FROM matches WHERE metadata IS NOT NULL") == []
        assert run_rummy("matches", "rebuild", damaged["id"], on=site).exit_code == 0
        assert [each["id"] for each in users[1].at(here).get("/matches")["items"]] == paired[1:]
    pools = dict(site.sql("SELECT id, pool FROM matches WHERE owner_kind = 'matchmaker'"))
    assert pools == {paired[0]: "", paired[1]: app.id}
    audit = run_rummy("audit", "--jobs", 1, "--key", site.folder / "keys.json", on=site)
    assert audit.exit_code == 0, audit.output
