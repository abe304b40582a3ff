"""Has Go's own `golang.org/x/mod/sumdb` packages check a served ledger.

It needs Debian's `golang-go` and `golang-golang-x-mod-dev`.
"""

import json
import os
import subprocess
import tempfile
from pathlib import Path

import click

from bench.ledger.filling import grow_to, size_of
from harness.client import in_process, path_of
from harness.ledger import keep_ledger, resigned_match
from harness.site import Site

CHECKER = Path(__file__).with_name("interop.go")
# At, and on each side of, the places where a tile fills.
SIZES = (2, 255, 257, 512, 1000, 65_535, 65_537, 70_000)


def exports_at_each_size(site):
    """Each match is exported when it is entered, and again from the whole tree."""
    service, asked, exports = site.service(), [], []
    with in_process(service) as nobody:
        for size in SIZES:
            grow_to(service, size - 2)
            match, loser = resigned_match(nobody)
            keep_ledger(site)
            assert size_of(service) == size
            asked.append((loser, f"{path_of(match)}/export"))
            exports.append(loser.get(asked[-1][1]))
        return exports + [caller.get(path) for caller, path in asked]


@click.command()
@click.option("--gopath", default="/usr/share/gocode", show_default=True)
def main(gopath):
    """Exits 1 unless Go accepts all that is true, and rejects a changed proof and checkpoint."""
    with tempfile.TemporaryDirectory() as folder:
        site, checker = Site(Path(folder, "site")), Path(folder, "checker")
        env = os.environ | {"GOPATH": gopath, "GO111MODULE": "off", "CGO_ENABLED": "0"}
        subprocess.run(["go", "build", "-o", checker, CHECKER], env=env, check=True)
        exports = exports_at_each_size(site)
        last = exports[-1]
        forgeries = [
            last | {"seal": last["seal"] | {"hash": "0" * 64}},
            last | {"proof": last["proof"].replace("\n70000\n", "\n70001\n")},
        ]
        with site.serve() as server:

            def accepts(given):
                text = "\n".join(map(json.dumps, given))
                return not subprocess.run([checker, server.url], input=text, text=True).returncode

            passed = accepts(exports) and not any(accepts([each]) for each in forgeries)
            state = Path(folder, "state")
            monitored = site.rummy("monitor", server.url, "--state", state)
        click.echo(f"{monitored.stdout}The monitor's state has {state.stat().st_size:,} bytes.")
    click.echo("Go accepted the ledger, and rejected both forgeries." if passed else "Failed.")
    raise SystemExit(not passed or monitored.returncode)


if __name__ == "__main__":
    main()
