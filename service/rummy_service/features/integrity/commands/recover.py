"""`rummy recover`: making a database fit to serve after a restore, a move or a lost key."""

from contextlib import ExitStack
from functools import partial

import click
from sqlalchemy import ColumnElement, func, select

from rummy_core.refusals import MATCH_OVER, Refusal
from rummy_service.features import installed
from rummy_service.features.integrity.ledger import queries
from rummy_service.features.integrity.ledger.job import LedgerJob
from rummy_service.features.integrity.ledger.records import CUT_SHORT, LOST_KEY, RESTORE
from rummy_service.features.integrity.protect.reporting import protect
from rummy_service.matches import repair
from rummy_service.matches.store.quarantine import GIVEN_UP, Quarantined
from rummy_service.matches.store.tables import matches
from rummy_service.platform.cli.service import CannotRun, check_stopped, opened_service, say_waiting
from rummy_service.platform.db import home, migrate
from rummy_service.platform.db.errors import Locked
from rummy_service.platform.db.tables import liveness
from rummy_service.platform.keys import key_files, protection
from rummy_service.service import Service

_PAGE = 500
_GIVEN_UP = select(func.count()).where(matches.c.quarantine == GIVEN_UP)


@click.command()
@click.option(
    "--nothing-lost",
    is_flag=True,
    help="It was moved with the service stopped, so every match goes on.",
)
@click.option(
    "--lost-key",
    is_flag=True,
    help="Its key is gone for good. Start again under this machine's key, or a generated one. "
    "Unfinished matches are given up, and apps and auditors need new tokens and secrets.",
)
def recover(nothing_lost: bool, lost_key: bool) -> None:
    """After a restore: cancel every open match, and start a new ledger that declares it.

    Players have seen cards that the backup still hides, so no match can go on. Stop the service
    first, and give this its RUMMY_SIGNING_KEY or RUMMY_DATA_DIR. If it is stopped, run it again.
    Exits 1 if a match could not be cancelled.
    """
    with ExitStack() as stack:
        first = partial(_ready_for_a_new_key, stack) if lost_key else _ready
        service = stack.enter_context(opened_service(first=first))
        if nothing_lost:
            _check_nothing_lost(service)
        if lost_key:
            exit_code = _start_again(service, nothing_lost)
        elif nothing_lost:
            home.settle(service.db)
            click.echo("The database can be served here, and every match goes on.")
            exit_code = 0
        else:
            exit_code = _declare_restore(service)
        raise SystemExit(exit_code)


def _ready(service: Service) -> None:
    migrate.check_level(service.db)
    protection.of(service.db).check()
    service.keyring.own()
    check_stopped(service)


def _ready_for_a_new_key(stack: ExitStack, service: Service) -> None:
    db, keys = service.db, protection.of(service.db)
    migrate.upgrade(db, say_waiting)
    stack.enter_context(keys.converting())
    if not keys.give_up_missing_keys() and keys.check() and not keys.accepts_plain:
        raise CannotRun("This machine's keys open the database, so none that it needs is lost.")
    check_stopped(service)
    key_files.generate_key(service.settings)
    home.settle_if_new(db)


def _check_nothing_lost(service: Service) -> None:
    if home.standing(service.db).is_recovering:
        raise CannotRun("A restore has been declared; run `rummy recover` again to finish it.")
    if LedgerJob(service).objection() == CUT_SHORT:
        raise CannotRun(
            "Something was lost: this machine has seen more of the ledger than the database "
            "holds. Run `rummy recover`."
        )


def _declare_restore(service: Service) -> int:
    db, ledger = service.db, LedgerJob(service, recovering=True)
    home.begin_recovery(db)
    # First, so that each cancelled match ends after the restore that explains it.
    start = ledger.start(RESTORE)
    [(went_back_to,)] = db.read(select(func.coalesce(func.max(liveness.c.seen_at), 0)))
    for hook in filter(None, (feature.on_restore for feature in installed())):
        hook(service, went_back_to)
    exit_code = _cancel(service, matches.c.status != "finished", "restore")
    ledger.catch_up()
    home.settle(db)
    follows = f" It follows {start.previous_origin}." if start.previous_origin else ""
    click.echo(f"Recorded the restore, and started the ledger {start.origin}.{follows}")
    click.echo("Tokens and names are as in the backup: repeat each later revocation and erasure.")
    return exit_code


def _start_again(service: Service, nothing_lost: bool) -> int:
    db, keys = service.db, protection.of(service.db)
    was_encrypted, key = keys.has_lost_keys, service.keyring.key()

    def declare() -> None:
        """While the old key is still asked for, so that nothing is served if this is stopped."""
        if was_encrypted or queries.current(db):
            LedgerJob(service, recovering=True).start(LOST_KEY)
        if was_encrypted:
            _cancel(service, matches.c.status == "waiting", "operator")

    result = protect(service, declare)
    where = "" if service.settings.signing_keys else f", in {service.settings.data_dir}"
    click.echo(f"The key is now {key.id}{where}. Keep it. Auditors must save /v1/keys again.")
    if was_encrypted:
        trusted = ", ".join(f"{name} {count:,}" for name, count in sorted(result.trusted.items()))
        click.echo(f"Rows trusted unchecked: {trusted or 'none'}.")
        click.echo(f"Matches in play that were given up: {db.read(_GIVEN_UP)[0][0]:,}.")
        click.echo("Apps and auditors need new tokens, and apps new webhook secrets.")
    if nothing_lost:
        home.settle(db)
    elif home.standing(db).is_copy:
        return max(result.exit_code, _declare_restore(service))
    return result.exit_code


def _cancel(service: Service, which: ColumnElement[bool], by: str) -> int:
    """Returns the exit code. A match that could go on stops the recovery."""
    query = select(matches.c.id).where(which, matches.c.quarantine.is_distinct_from(GIVEN_UP))
    cancelled, exit_code, after = 0, 0, ""
    while ids := service.db.read(query.where(matches.c.id > after).order_by("id").limit(_PAGE)):
        for (match_id,) in ids:
            try:
                repair.end(service, match_id, by=by)
                cancelled += 1
            except Quarantined:
                exit_code = 1
                later = "Once it is mended, cancel it with `rummy matches end`."
                click.echo(f"Error: Match {match_id} is in quarantine. {later}", err=True)
            except Locked:
                raise click.ClickException(f"Match {match_id} is locked; run this again.") from None
            except Refusal as refusal:
                if refusal.error_code != MATCH_OVER:
                    raise
        after = ids[-1].id
    click.echo(f"Matches cancelled: {cancelled:,}.")
    return exit_code
