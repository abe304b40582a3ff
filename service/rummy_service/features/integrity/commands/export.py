"""`rummy export`: sealed logs in bulk, one a line, as `rummy verify` reads them."""

import json
from itertools import chain
from typing import IO, Any

import click
from tqdm import tqdm

from rummy_core.events import read_moment
from rummy_core.games import GAMES
from rummy_core.match import STATUSES
from rummy_core.refusals import Refusal
from rummy_service.features.integrity.ledger import sealing
from rummy_service.matches.store import listing, log
from rummy_service.matches.store.loading import open_match
from rummy_service.matches.store.snapshots import FromLaterRelease
from rummy_service.platform.cli.ids import an_id
from rummy_service.platform.cli.options import Unrecorded
from rummy_service.platform.cli.service import opened_service
from rummy_service.platform.cli.text import printable
from rummy_service.platform.keys.keyring import machine_key, public_keys

PAGE = 200

_UNLISTED = (
    "The seals are by this machine's key, which /v1/keys does not list. Give it the service's "
    "RUMMY_SIGNING_KEY, or give `rummy verify --key` a file that holds {}"
)


@click.command(cls=Unrecorded)
@click.option("--since", type=read_moment, metavar="TIME", help="Created at this time or later.")
@click.option("--until", type=read_moment, metavar="TIME", help="Created before this time.")
@click.option("--player", type=an_id, metavar="ID", help="Created by or seating this player.")
@click.option("--game", type=click.Choice(list(GAMES), case_sensitive=False))
@click.option("--status", type=click.Choice(STATUSES, case_sensitive=False))
@click.option(
    "--output",
    "-o",
    type=click.File("xb", lazy=True),
    default="-",
    metavar="FILE",
    help="A new file to write.  [default: standard output]",
)
def export(output: IO[bytes], status: str | None, **filters: Any) -> None:
    """Export matches, newest first: one sealed log a line.

    A TIME is like 2026-01-31 or 2026-01-31T18:00:00Z, in UTC unless it says otherwise. Exits 1 if
    a match was too damaged to export.

    Example: rummy export --since 2026-01-01 --game gin | rummy verify - --key keys.json
    """
    exported = skipped = 0
    with opened_service() as service:
        db, key = service.db, machine_key(service.settings)
        service.keyring.check_not_revoked()
        if key.id not in public_keys(db):
            click.echo(_UNLISTED.format(json.dumps(key.to_json())), err=True)
        # Opens the file, so that it is there even if no match is found.
        output.write(b"")
        chosen = listing.Filters(**filters, status=[status] if status else ())
        matches = chain.from_iterable(listing.pages(db, chosen, PAGE))
        for found in tqdm(matches, unit="match", leave=False, disable=None):
            try:
                _, match = open_match(db, found)
                sealed = log.export(db, key, match) | sealing.attachments(service, match)
                line = b"".join(log.export_parts(sealed))
            except (Refusal, FromLaterRelease):
                skipped += 1
                why = f"Match {found.room.id} is damaged and was left out; run `rummy audit`."
                click.echo(printable(why), err=True)
            else:
                exported += 1
                output.write(line)
    output.flush()
    click.echo(f"Matches exported: {exported:,}.", err=True)
    raise SystemExit(1 if skipped else 0)
