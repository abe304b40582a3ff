import json
import os
import subprocess
import sys

import pytest

from harness import ROOT
from harness.postgres import find_binaries
from harness.site import Site, clean_environment, run_rummy
from harness.spec import SPEC_FILE, operations

# For a longer search: FUZZ_SEED=2 FUZZ_EXAMPLES=100 scripts/test tests/clients/test_schemathesis.py
SEED, EXAMPLES = os.environ.get("FUZZ_SEED", "1"), os.environ.get("FUZZ_EXAMPLES", "5")


@pytest.mark.slow
def test_schemathesis_finds_nothing_on_any_route_inside_real_matches(request, tmp_path):
    # One database is enough, and PostgreSQL is the one that is strict about NULs and integers.
    database = find_binaries() and request.getfixturevalue("cluster").new_database()
    tally = tmp_path / "tally"
    site = Site(tmp_path, database)
    with site.serve() as server:
        issued = run_rummy("apps", "issue", "Fuzzed", "--json", on=site)
        auditor = run_rummy("auditors", "issue", "Fuzzed", "--json", on=site)
        options = (
            f"--url {server.url} --checks all --seed {SEED} --max-examples {EXAMPLES} --no-shrink "
            "--generation-database none --suppress-health-check too_slow --request-timeout 120"
        )
        done = subprocess.run(
            [sys.executable, "-m", "schemathesis.cli", "run", SPEC_FILE, *options.split()],
            cwd=tmp_path,
            env=clean_environment()
            | {
                "PYTHONPATH": str(ROOT),
                "SCHEMATHESIS_HOOKS": "tests.clients.schemathesis_hooks",
                "FUZZED_URL": server.url,
                "APP_TOKEN": json.loads(issued.stdout)["token"],
                "AUDITOR_TOKEN": json.loads(auditor.stdout)["token"],
                "TALLY": str(tally),
            },
            capture_output=True,
            text=True,
            check=False,
        )

    assert done.returncode == 0, done.stdout + done.stderr
    answers = [line.split() for line in tally.read_text().splitlines()]
    succeeded = {name for name, status in answers if status.startswith("2")}
    assert succeeded == {operation["operationId"] for *_, operation in operations()}
