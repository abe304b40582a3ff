"""Records what this release promises, for `tests/compatibility` to hold later ones to.

    python -m scripts.write_fixtures

Run it once for each release, with PostgreSQL installed. It writes the spec, the command line and
settings, and on each kind of database a few matches with their exports. It replaces the folder of
this version, and no other. Its tokens open nothing but these fixtures.
"""

import argparse
import json
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests.compatibility.surface import surface
from tests.support.client import in_process, path_of, play_out, seat_people
from tests.support.postgres import Cluster, find_binaries
from tests.support.site import Site

RELEASES = Path(__file__).parents[1] / "tests" / "compatibility" / "releases"


def stage_matches(nobody):
    """Yields a name, a match and its people by seat, for each state worth keeping."""
    match, people = seat_people(nobody, "gin", options={"turn_seconds": 3600})
    yield "gin-finished", play_out(match, people), people

    person = nobody.guest("Zoë")
    match = person.create("rummy", bots=["medium"], options={"opening": 30})
    yield "rummy-finished", play_out(match, [person]), [person]

    match, people = seat_people(nobody, "gin", autostart=False)
    people[1].send("PUT", f"{path_of(match)}/entropy", {"entropy": "cut"}).raise_for_status()
    match = people[0].post(f"{path_of(match)}/start")
    yield "gin-playing", play_out(match, people, lambda now: now["seq"] >= 8), people

    match, people = seat_people(nobody, "rummy", 3)
    match = people[2].post(f"{path_of(match)}/resign")
    yield "rummy-playing", play_out(match, people, lambda now: now["seq"] >= 25), people

    yield "room", person.create("gin", visibility="public"), [person]


def fill(site, folder):
    kept = {}
    with in_process(site.service(RUMMY_BOT_SECONDS="20")) as nobody:
        for name, match, people in stage_matches(nobody):
            kept[name] = {"id": match["id"], "tokens": [person.token for person in people]}
            if match["turn"]:
                mover = match["turn"]["seat"]
                first = people[mover].move(match, "auto", key=name)["events"][0]
                kept[name]["retry"] = {"seat": mover, "key": name, "event": first}
            seen = people[0].match(match)
            kept[name] |= {"match": seen, "hand": seen["hand"] and people[0].hand(match)}
            write(folder / f"{name}.export.json", people[0].get(f"{path_of(match)}/export"))
        write(folder / "keys.json", nobody.get("/keys"))
    write(folder / "matches.json", kept)
    audit = site.rummy("audit", "--checkpoint", folder / "checkpoint")
    if audit.returncode:
        sys.exit(audit.stdout + audit.stderr)


def dump(site):
    if site.kind == "sqlite":
        with closing(sqlite3.connect(site.folder / "rummy.sqlite3")) as connection:
            return "\n".join(connection.iterdump()) + "\n"
    command = [find_binaries() / "pg_dump", "--inserts", "--no-owner", site.env["DATABASE_URL"]]
    lines = subprocess.check_output(command, text=True).splitlines()
    # Without psql's own commands and the settings of one version, any client can load it.
    return "".join(
        f"{line}\n" for line in lines if line and not line.startswith(("\\", "--", "SET "))
    )


def write(path, value):
    path.write_text(json.dumps(value, ensure_ascii=False, separators=(",", ":")) + "\n", "utf-8")


def main():
    argparse.ArgumentParser(description=__doc__).parse_args()
    if find_binaries() is None:
        sys.exit("PostgreSQL is not installed (no initdb found), and a release needs its fixture.")
    release = RELEASES / version("rummy-service")
    with tempfile.TemporaryDirectory() as scratch, Cluster() as cluster:
        draft = Path(scratch, "draft")
        for site in Site(Path(scratch, "a")), Site(Path(scratch, "b"), cluster.new_database()):
            folder = draft / site.kind
            folder.mkdir(parents=True)
            fill(site, folder)
            (folder / "database.sql").write_text(dump(site), "utf-8")
        write(draft / "openapi.json", json.loads(site.rummy("openapi").stdout))
        (draft / "surface.json").write_text(json.dumps(surface(), indent=1) + "\n", "utf-8")
        shutil.rmtree(release, ignore_errors=True)
        shutil.copytree(draft, release)
    print(f"Wrote {release}")


if __name__ == "__main__":
    main()
