"""`rummy recover`: putting a restore on the record, before the restored database is served."""

import click
from sqlalchemy import bindparam, func, select

from rummy_core.refusals import MATCH_OVER, Refusal
from rummy_service.features import installed
from rummy_service.features.integrity.ledger.job import LedgerJob
from rummy_service.features.integrity.ledger.records import RESTORE
from rummy_service.matches import repair
from rummy_service.matches.store.quarantine import Quarantined
from rummy_service.matches.store.snapshots import FromLaterRelease
from rummy_service.matches.store.tables import matches
from rummy_service.platform.cli.service import CannotRun, opened_service
from rummy_service.platform.db.errors import Locked
from rummy_service.platform.db.tables import liveness
from rummy_service.platform.keys.keyring import own_key
from rummy_service.service import Service

_OPEN = (
    select(matches.c.id)
    .where(matches.c.id > bindparam("after"), matches.c.status != "finished")
    .order_by(matches.c.id)
    .limit(500)
)


@click.command()
def recover() -> None:
    """After a restore, and before serving: void every open match, and start a new ledger.

    Players have seen cards that the backup still hides, so no match can go on. The restore is
    signed, so give this the service's RUMMY_SIGNING_KEY or RUMMY_DATA_DIR. If it is stopped, run
    it again. Exits 1 if a match could not be voided.
    """
    with opened_service() as service:
        if own_key(service.settings) is None:
            raise CannotRun(
                "A restore must be signed by the service: set its RUMMY_SIGNING_KEY, "
                "or copy its signing.key into RUMMY_DATA_DIR."
            )
        ledger = LedgerJob(service)
        # First, so that each voided match ends after the restore that explains it.
        start = ledger.start(RESTORE)
        went_back_to = _last_served(service)
        for feature in installed():
            if feature.on_restore:
                feature.on_restore(service, went_back_to)
        voided, failed = _void_open_matches(service)
        ledger.catch_up()
        follows = f" It follows {start.previous_origin}." if start.previous_origin else ""
        click.echo(f"Recorded the restore, and started the ledger {start.origin}.{follows}")
        click.echo(f"Matches voided: {voided:,}.")
        click.echo(
            "Tokens and names are as in the backup: repeat each later revocation and erasure."
        )
        raise SystemExit(1 if failed else 0)


def _last_served(service: Service) -> int:
    [(seen_at,)] = service.db.read(select(func.max(liveness.c.seen_at)))
    return int(seen_at or 0)


def _void_open_matches(service: Service) -> tuple[int, int]:
    voided = failed = 0
    after = ""
    while ids := [row.id for row in service.db.read(_OPEN, {"after": after})]:
        for match_id in ids:
            try:
                repair.end(service, match_id, "restore")
                voided += 1
            except (Quarantined, Locked, FromLaterRelease) as error:
                failed += 1
                why = "is locked" if isinstance(error, Locked) else "cannot be read"
                later = "Once that is mended, void it with `rummy matches end`."
                click.echo(f"Error: Match {match_id} {why}. {later}", err=True)
            except Refusal as refusal:
                if refusal.error_code != MATCH_OVER:
                    raise
        after = ids[-1]
    return voided, failed
