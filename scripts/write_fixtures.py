"""Records what this release promises, for `tests/compatibility` to hold later ones to.

    python -m scripts.write_fixtures

Run it once for each release, with PostgreSQL installed. It writes the spec, the command line and
settings, and a few matches and tournaments with their exports: on each kind of database, and under
`RUMMY_DATA_KEYS`. It replaces the folder of this version, and no other. Its tokens and keys open
only these fixtures.
"""

import argparse
import json
import secrets
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from harness.client import in_process, path_of, play_out, seat_people
from harness.feeds import app_with_webhook, fill_feeds
from harness.ledger import keep_ledger
from harness.packing import pack_all
from harness.postgres import Cluster, find_binaries
from harness.site import Site
from tests.compatibility.surface import surface
from tests.support.rated import beat, run_jobs
from tests.support.tournaments import Cup, guests

RELEASES = Path(__file__).parents[1] / "tests" / "compatibility" / "releases"


def stage_matches(site, service, nobody, app):
    """Yields a name, a match and its people by seat, for each state worth keeping."""
    match, people = seat_people(nobody, "gin", options={"turn_seconds": 3600})
    yield "packed", play_out(match, people), people
    pack_all(site)

    match, people = seat_people(nobody, "gin", options={"turn_seconds": 3600, "target": 50})
    yield "gin-finished", play_out(match, people), people

    person = nobody.guest("Zoë")
    match_of_rummy = person.create("rummy", bots=["medium"], options={"opening": 30})
    yield "rummy-finished", play_out(match_of_rummy, [person]), [person]

    match, people = seat_people(nobody, "gin", autostart=False)
    people[1].send("PUT", f"{path_of(match)}/entropy", {"entropy": "cut"}).raise_for_status()
    match = people[0].post(f"{path_of(match)}/start")
    yield "gin-playing", play_out(match, people, lambda now: now["seq"] >= 8), people

    match, people = seat_people(nobody, "rummy", 3)
    match = people[2].post(f"{path_of(match)}/resign")
    yield "rummy-playing", play_out(match, people, lambda now: now["seq"] >= 25), people

    rules = {"upcard_offer": True, "oklahoma": True, "big_gin_bonus": 31, "box_bonus": 25}
    match, people = seat_people(nobody, "gin", options=rules | {"target": 50})
    yield "house-rules", play_out(match, people, lambda now: now["seq"] >= 12), people

    people = [app.sign_in(name) for name in ("north", "south")]
    yield "rated", beat(app, *people), people

    people = [app.sign_in(name) for name in ("east", "west")]
    voided = beat(app, *people)
    run_jobs(service)
    app.post(f"{path_of(voided)}/void", {"reason": "A test match"})
    yield "voided", voided, people

    seeded = person.create("gin", bots=["hard"], deal={"seed": "example"}, options={"target": 50})
    yield "seeded", play_out(seeded, [person], lambda now: now["seq"] >= 10), [person]

    deal = person.get(f"{path_of(match_of_rummy)}/hands/1/deal")
    stated = person.create("rummy", bots=["easy"], deal=deal, options={"opening": 30})
    yield "stated", play_out(stated, [person], lambda now: now["seq"] >= 10), [person]

    yield "room", person.create("gin", visibility="public"), [person]


def stage_reads(app):
    """Yields a caller and a path for each thing, other than a match, that must stay readable."""
    north, south = app.sign_in("north", device="Phone"), app.sign_in("south")
    north.send("PUT", f"/players/me/blocks/{south.id}").raise_for_status()
    ticket = north.post("/tickets", {"game": "gin"})
    north.send("DELETE", f"/tickets/{ticket['id']}").raise_for_status()
    for path in ("/players/me/blocks", f"/tickets/{ticket['id']}"):
        yield north, path
    for path in ("", "/ratings/gin", "/tokens"):
        yield app, f"/players/{north.id}{path}"
    app.send(
        "PUT", "/queues/friday", {"game": "gin", "metadata": {"stake": "5"}}
    ).raise_for_status()
    yield app, "/queues"
    cheat = app.sign_in("cheat")
    app.send("PUT", f"/players/{cheat.id}/ban", {"reason": "Saw the stock"}).raise_for_status()
    yield app, f"/players/{cheat.id}"
    yield app, "/feed"


def stage_tournaments(service, nobody):
    """One that is over, and one that has yet to start."""
    people = guests(nobody, 3)
    over = Cup(service, people[0], people, format="swiss")
    over.play_out()
    return over, Cup(service, people[0], people, start=False)


def fill(site, folder, **env):
    env["RUMMY_SIGNING_KEY"] = secrets.token_hex(32)
    write(folder / "env.json", env)
    site.env |= env
    kept, service = {}, site.service(RUMMY_BOT_SECONDS="20")
    with in_process(service) as nobody:
        # No loop runs here or in the tests, so nothing is ever sent to it.
        app = app_with_webhook(nobody, site, "http://127.0.0.1:9/")
        for name, match, people in stage_matches(site, service, nobody, app):
            kept[name] = {"id": match["id"], "tokens": [person.token for person in people]}
            if match["turn"]:
                mover = match["turn"]["seat"]
                first = people[mover].move(match, "auto", key=name)["events"][0]
                kept[name]["retry"] = {"seat": mover, "key": name, "event": first}
            fill_feeds(service)
            run_jobs(service)
            seen = people[0].match(match)
            kept[name] |= {"match": seen, "hand": seen["hand"] and people[0].hand(match)}
            write(folder / f"{name}.export.json", people[0].get(f"{path_of(match)}/export"))
        over, to_come = stage_tournaments(service, nobody)
        write(folder / "tournament.export.json", over.export())
        write(folder / "keys.json", nobody.get("/keys"))
        paths = [over.path, f"{over.path}/rounds/1", f"{over.path}/standings", to_come.path]
        asked = [*stage_reads(app), *((over.owner, path) for path in paths)]
        reads = [(who.token, path, lasting(who.get(path))) for who, path in asked]
        guest = nobody.guest()
        code = guest.post("/players/me/recovery-code")["code"]
        write(folder / "recovery.json", {"id": guest.id, "code": code})
    write(folder / "matches.json", kept)
    write(folder / "reads.json", reads)
    keep_ledger(site)
    audit = site.rummy("audit", "--json", "--checkpoint", folder / "checkpoint")
    if audit.returncode:
        sys.exit(audit.stdout + audit.stderr)
    found = json.loads(audit.stdout)
    write(
        folder / "counts.json",
        {"matches": found["matches"], "entries": found["ledger"]["compared"]},
    )


def lasting(answer):
    return {name: value for name, value in answer.items() if name != "now"}


def dump(site):
    if site.kind == "sqlite":
        with closing(sqlite3.connect(site.folder / "rummy.sqlite3")) as connection:
            return "\n".join(connection.iterdump()) + "\n"
    command = [find_binaries() / "pg_dump", "--inserts", "--no-owner", site.env["DATABASE_URL"]]
    lines = subprocess.check_output(command, text=True).splitlines()
    # Without psql's own commands and the settings of one version, any client can load it.
    # Blank lines stay, since a checkpoint holds one.
    return "".join(f"{line}\n" for line in lines if not line.startswith(("\\", "--", "SET ")))


def write(path, value):
    path.write_text(json.dumps(value, ensure_ascii=False, separators=(",", ":")) + "\n", "utf-8")


def main():
    argparse.ArgumentParser(description=__doc__).parse_args()
    if find_binaries() is None:
        sys.exit("PostgreSQL is not installed (no initdb found), and a release needs its fixture.")
    release = RELEASES / version("rummy-service")
    with tempfile.TemporaryDirectory() as scratch, Cluster() as cluster:
        draft = Path(scratch, "draft")
        for name, url, env in (
            ("sqlite", None, {}),
            ("postgres", cluster.new_database(), {}),
            ("sqlite-protected", None, {"RUMMY_DATA_KEYS": secrets.token_hex(32)}),
        ):
            site, folder = Site(Path(scratch, name), url), draft / name
            folder.mkdir(parents=True)
            fill(site, folder, **env)
            (folder / "database.sql").write_text(dump(site), "utf-8")
        write(draft / "openapi.json", json.loads(site.rummy("openapi").stdout))
        (draft / "surface.json").write_text(json.dumps(surface(), indent=1) + "\n", "utf-8")
        shutil.rmtree(release, ignore_errors=True)
        shutil.copytree(draft, release)
    print(f"Wrote {release}")


if __name__ == "__main__":
    main()
