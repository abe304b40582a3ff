"""`rummy keys`: the public halves of the signing keys."""

import json

import click

from rummy_service.platform.cli.ids import an_id
from rummy_service.platform.cli.options import Unrecorded, json_option
from rummy_service.platform.cli.service import opened_service
from rummy_service.platform.keys import keyring


@click.group()
def keys() -> None:
    """List signing keys, or revoke one that has leaked."""


@keys.command("list", cls=Unrecorded)
@json_option
def list_keys(as_json: bool) -> None:
    """List the public keys, oldest first. With --json, as /v1/keys does."""
    with opened_service() as service:
        found = [key.to_json() for key in keyring.listed_keys(service.db)]
    lines = [
        f"{key['id']}  {key['public_key']}"
        + (f"  revoked {at}" if (at := key["revoked_at"]) else "")
        for key in found
    ]
    text = "\n".join(lines) or "There are no keys."
    click.echo(json.dumps({"items": found, "next": None}) if as_json else text)


@keys.command()
@click.argument("key", metavar="ID", type=an_id)
def revoke(key: str) -> None:
    """Mark a key as revoked, for good. Nothing that it signed counts as proof any more.

    First give every machine a new key.
    """
    with opened_service() as service:
        if key not in keyring.public_keys(service.db):
            raise click.ClickException("No key has that id; `rummy keys list` shows them.")
        if (own := keyring.own_key(service.settings)) and own.id == key:
            raise click.ClickException("This machine still signs with that key; replace it first.")
        keyring.revoke(service.settings, service.db, key)
    click.echo(f"Revoked key {key}. Tell auditors to save /v1/keys again.")
