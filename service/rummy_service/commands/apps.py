"""`rummy apps`: studios' backends, which sign their own users in and seat them."""

import json

import click
from sqlalchemy import Connection

from rummy_core.events import write_time
from rummy_service.accounts import apps as accounts
from rummy_service.commands._holders import a_label, json_option
from rummy_service.commands._ids import an_id
from rummy_service.commands._service import opened_service

_app_id = click.argument("app", metavar="ID", type=an_id)
_sign_out = click.option(
    "--sign-out-players", is_flag=True, help="Also stop every token of the app's players."
)


@click.group()
def apps() -> None:
    """Issue, list, update and revoke apps."""


@apps.command()
@click.argument("name", type=a_label)
@json_option
def issue(name: str, as_json: bool) -> None:
    """Add an app, and print its id and token.

    Only the token's hash is stored, so it cannot be shown again.
    """
    with opened_service() as service, service.db.transaction() as tx:
        app, token = accounts.add(tx, name)
    _show({"id": app, "token": token}, as_json)


@apps.command("list")
@json_option
def list_apps(as_json: bool) -> None:
    """List the apps, oldest first."""
    with opened_service() as service:
        found = accounts.every(service.db)
    listed = [
        {
            "id": app.id,
            "issued_at": write_time(app.created_at),
            "revoked_at": app.revoked_at and write_time(app.revoked_at),
            "name": app.name,
        }
        for app in found
    ]
    lines = [
        f"{app['id']}  {app['issued_at']}  {'revoked' if app['revoked_at'] else 'active '}  "
        f"{app['name']}"
        for app in listed
    ]
    click.echo(json.dumps(listed) if as_json else "\n".join(lines) or "There are no apps.")


@apps.command()
@_app_id
@click.option("--name", type=a_label, metavar="NAME", help="Rename it.")
@click.option(
    "--new-token", is_flag=True, help="Print a new token. Its first use retires the old one."
)
@_sign_out
@json_option
def update(
    app: str, name: str | None, new_token: bool, sign_out_players: bool, as_json: bool
) -> None:
    """Rename an app, replace its token, or sign its players out."""
    if not (name or new_token or sign_out_players):
        raise click.UsageError("Give an option that says what to change.")
    shown = {"id": app}
    with opened_service() as service, service.db.transaction() as tx:
        _lock(tx, app)
        if name:
            accounts.rename(tx, app, name)
        if new_token:
            shown["token"] = accounts.rotate(tx, app)
        if sign_out_players:
            accounts.sign_out_players(tx, app)
    _show(shown, as_json)


@apps.command()
@_app_id
@_sign_out
def revoke(app: str, sign_out_players: bool) -> None:
    """Stop an app's token from working, at once and for good.

    Its players keep the tokens that they have, and its matches go on.
    """
    with opened_service() as service, service.db.transaction() as tx:
        _lock(tx, app)
        accounts.revoke(tx, app)
        if sign_out_players:
            accounts.sign_out_players(tx, app)
    click.echo(f"Revoked app {app}.")


def _lock(tx: Connection, app: str) -> None:
    if not accounts.lock(tx, app):
        raise click.ClickException("No active app has that id; `rummy apps list` shows them.")


def _show(values: dict[str, str], as_json: bool) -> None:
    lines = [f"{name}: {value}" for name, value in values.items()]
    click.echo(json.dumps(values) if as_json else "\n".join(lines))
