"""Plays matches through two servers while things break, then looks for a lost or doubled move.

Each match is packed as soon as it ends. Exits 1 if an acknowledged move is lost, a move is applied
twice or refused, a match is stuck or never packed, a server logs an exception, or `rummy audit` is
not clean.
"""

import argparse
import shutil
import sys
import time
from collections import Counter

from drill.kinds import KINDS
from drill.run import Plan, drill

_LARGEST_SMALL_DISK = 2**30


def main():
    usual = Plan("")
    parser = argparse.ArgumentParser("python -m drill", description=__doc__)
    parser.add_argument("database", choices=KINDS)
    for name, about in {
        "tables": "matches in play at once",
        "moves": "acknowledged moves, after which no new match starts",
        "faults": "kills, crashes, cuts, locks, damage and outages; lost answers come on top",
        "workers": "for each of the two servers",
        "seed": "for the clients' choices; timing still varies",
    }.items():
        default = getattr(usual, name)
        parser.add_argument(f"--{name}", type=int, default=default, help=f"{about} ({default})")
    parser.add_argument(
        "--no-keys",
        dest="keyed",
        action="store_false",
        help="send moves with no Idempotency-Key, which must make the drill fail",
    )
    parser.add_argument(
        "--small-disk",
        metavar="FOLDER",
        help="a file system of 1 GiB at most, which SQLite's drill really fills; "
        "without it, a limit on file size stands in",
    )
    plan = Plan(**vars(parser.parse_args()))
    if plan.small_disk and shutil.disk_usage(plan.small_disk).total > _LARGEST_SMALL_DISK:
        parser.error("--small-disk will be filled, so it must be a file system of 1 GiB at most")

    began = time.monotonic()
    counts, findings = drill(plan)
    counts["seconds"] = round(time.monotonic() - began)
    for what, count in sorted(counts.items()):
        print(f"{count:>9,}  {what}")
    for kind, count in Counter(kind for kind, _ in findings).items():
        print(f"FAILED: {count:,} of kind {kind}, such as: {dict(findings)[kind]}")
    if not findings:
        print("Nothing was lost, applied twice or stuck, and the audit is clean.")
    return bool(findings)


if __name__ == "__main__":
    sys.exit(main())
