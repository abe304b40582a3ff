"""`rummy keys`: the signing keys."""

import json
import secrets
from contextlib import closing

import click

from rummy_service.features.integrity.ledger.job import LedgerJob
from rummy_service.features.integrity.protect.reporting import protect
from rummy_service.platform.cli.ids import an_id
from rummy_service.platform.cli.options import Unrecorded, json_option
from rummy_service.platform.cli.service import CannotRun, check_stopped, opened_service
from rummy_service.platform.db.migrate import check_level
from rummy_service.platform.keys import key_files, keyring, protection
from rummy_service.platform.keys.signing import SigningKey
from rummy_service.service import Service


@click.group()
def keys() -> None:
    """List signing keys, rotate them, or revoke one that has leaked."""


@keys.command("list", cls=Unrecorded)
@json_option
def list_keys(as_json: bool) -> None:
    """List the public keys, oldest first. With --json, as /v1/keys does."""
    with opened_service(needs_keys=False) as service:
        found = [key.to_json() for key in keyring.listed_keys(service.db)]
    lines = [
        f"{key['id']}  {key['public_key']}"
        + (f"  revoked {at}" if (at := key["revoked_at"]) else "")
        for key in found
    ]
    text = "\n".join(lines) or "There are no keys."
    click.echo(json.dumps({"items": found, "next": None}) if as_json else text)


@keys.command()
def rotate() -> None:
    """Replace the generated signing.key, with the service stopped. Every match goes on.

    If it is stopped, run it again. Exits 1 if it could not finish, or found a row that is not
    authentic.
    """
    with opened_service(first=_put_a_new_key_first) as service:
        folder, key = service.settings.data_dir, service.keyring.key()
        result = protect(service)
        LedgerJob(service).take_over()
        new, *earlier = key_files.held_keys(service.settings)
        for old in earlier:
            key_files.write_keys(kept := folder / f"signing-{SigningKey(old).id}.key", [old])
            click.echo(f"Earlier backups need the old key, which is now in {kept}.")
        key_files.write_keys(folder / key_files.KEY_FILE, [new])
        click.echo(
            f"The key is now {key.id}. Back up {key_files.KEY_FILE}, "
            "and tell auditors to save /v1/keys again."
        )
        raise SystemExit(result.exit_code)


def _put_a_new_key_first(service: Service) -> None:
    """Before `service` has read its keys."""
    settings = service.settings
    if settings.signing_keys:
        raise CannotRun(
            "The key comes from RUMMY_SIGNING_KEY. Set that to OLD,NEW on every machine, then to "
            "NEW,OLD; run `rummy db protect`; then set it to NEW."
        )
    with closing(Service(settings)) as before:
        check_level(before.db)
        before.check()
        before.keyring.own()
        check_stopped(before)
    # Two keys are a rotation that was interrupted.
    if len(held := key_files.held_keys(settings)) == 1:
        new = secrets.token_bytes(32)
        key_files.write_keys(settings.data_dir / key_files.KEY_FILE, [new, *held])


@keys.command()
@click.argument("key", metavar="ID", type=an_id)
def revoke(key: str) -> None:
    """Mark a key as revoked, for good. Nothing that it signed counts as proof any more.

    First rotate to a new key. That one takes over whatever is still encrypted under this one, and
    signs the ledgers that this one signed last. If it is stopped, run it again.
    """
    with opened_service() as service:
        if key not in keyring.public_keys(service.db):
            raise click.ClickException("No key has that id; `rummy keys list` shows them.")
        if service.keyring.own().id == key:
            raise click.ClickException(
                "This machine still signs with that key. First run `rummy keys rotate`, "
                "or set RUMMY_SIGNING_KEY to NEW,OLD."
            )
        service.check()
        keyring.revoke(service.settings, service.db, key)
        is_done = protection.of(service.db).is_under_one_key
        exit_code = 0 if is_done else protect(service).exit_code
        LedgerJob(service).take_over()
        click.echo(f"Revoked key {key}. Tell auditors to save /v1/keys again.")
        if key in {held.id for held in keyring.own_keys(service.settings)}:
            click.echo("Take it from every machine: one that holds it believes what it encrypts.")
        raise SystemExit(exit_code)
