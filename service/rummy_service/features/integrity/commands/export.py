"""`rummy export`: logs in bulk, one a line, as `rummy verify` reads them."""

from functools import partial
from itertools import chain
from typing import IO, Any

import click
from tqdm import tqdm

from rummy_core.events import LOG_FORMAT, read_moment
from rummy_core.games import GAMES
from rummy_core.match import STATUSES
from rummy_core.moves import Json
from rummy_core.refusals import Refusal
from rummy_core.verify import verify_log
from rummy_service.features.integrity.ledger import sealing
from rummy_service.matches.store import listing, log
from rummy_service.matches.store.loading import open_match
from rummy_service.matches.store.quarantine import GIVEN_UP, Damaged
from rummy_service.matches.store.records import StoredMatch
from rummy_service.platform.cli.ids import an_id
from rummy_service.platform.cli.options import Unrecorded
from rummy_service.platform.cli.service import opened_service
from rummy_service.platform.cli.text import printable
from rummy_service.platform.keys.keyring import own_key, public_keys
from rummy_service.platform.keys.signing import SigningKey
from rummy_service.service import Service

PAGE = 200

_UNSEALED = (
    "This machine lacks the service's key, so the logs are not sealed. The ledger's proof of each "
    "ending stands for its seal."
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
    """Export matches, newest first: one log a line, sealed if this machine has the key.

    A TIME is like 2026-01-31 or 2026-01-31T18:00:00Z, in UTC unless it says otherwise. Exits 1 if
    a match was too damaged to export.

    Example: rummy export --since 2026-01-01 --game gin | rummy verify - --key keys.json
    """
    exported = skipped = 0
    with opened_service(needs_keys=False) as service:
        db, key = service.db, own_key(service.settings)
        if key and key.id in public_keys(db):
            service.keyring.check_not_revoked()
            export_of = partial(_sealed, service, key)
        else:
            click.echo(_UNSEALED, err=True)
            export_of = partial(_unsealed, service)
        # Opens the file, so that it is there even if no match is found.
        output.write(b"")
        chosen = listing.Filters(**filters, status=[status] if status else ())
        matches = chain.from_iterable(listing.pages(db, chosen, PAGE))
        for found in tqdm(matches, unit="match", leave=False, disable=None):
            try:
                line = b"".join(log.export_parts(export_of(found)))
            except Refusal:
                skipped += 1
                why = f"Match {found.room.id} is damaged and was left out; run `rummy audit`."
                click.echo(printable(why), err=True)
            else:
                exported += 1
                output.write(line)
    output.flush()
    click.echo(f"Matches exported: {exported:,}.", err=True)
    raise SystemExit(1 if skipped else 0)


def _sealed(service: Service, key: SigningKey, stored: StoredMatch) -> Json:
    if stored.room.quarantine == GIVEN_UP:
        # No key is left to vouch for its log.
        return _unsealed(service, stored)
    _, match = open_match(service.db, stored)
    return log.export(service.db, key, match) | sealing.attachments(service, match)


def _unsealed(service: Service, stored: StoredMatch) -> Json:
    """From the log alone, since the seed and the snapshot cannot be read. It writes nothing."""
    events = log.as_stored(service.db, stored.room.id, stored.state.seq)
    report = verify_log(events)
    if not (report.ok and report.match and report.match.id == stored.room.id):
        raise Damaged(stored.room.id, "Its log is not sound.")
    return {"format": LOG_FORMAT, "events": events} | sealing.attachments(service, report.match)
