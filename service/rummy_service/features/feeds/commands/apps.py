"""`rummy apps`: studios' backends, which sign their own users in and seat them."""

import json

import click
from sqlalchemy import Connection

from rummy_core.events import write_time
from rummy_service.accounts import apps as accounts
from rummy_service.features.feeds import endpoints, secret_store
from rummy_service.platform.cli.ids import an_id
from rummy_service.platform.cli.options import Unrecorded, a_label, json_option
from rummy_service.platform.cli.service import opened_service

_OVERLAP_HOURS = 24

_app_id = click.argument("app", metavar="ID", type=an_id)
_sign_out = click.option(
    "--sign-out-players", is_flag=True, help="Also stop every token of the app's players."
)

_webhook = click.option(
    "--webhook",
    type=endpoints.read_url,
    metavar="URL",
    help="Where to POST each item of the app's feed from now on.",
)


@click.group()
def apps() -> None:
    """Issue, list, update and revoke apps."""


@apps.command()
@click.argument("name", type=a_label)
@_webhook
@json_option
def issue(name: str, webhook: str | None, as_json: bool) -> None:
    """Add an app, and print its id, token and webhook secret.

    Neither the token nor the secret is ever shown again.
    """
    with opened_service() as service, service.db.transaction() as tx:
        app, token = accounts.add(tx, name)
        secret = secret_store.issue(tx, app)
        endpoints.set_url(tx, app, webhook)
    _show({"id": app, "token": token, "webhook_secret": secret}, as_json)


@apps.command("list", cls=Unrecorded)
@json_option
def list_apps(as_json: bool) -> None:
    """List the apps, oldest first."""
    with opened_service() as service:
        found = accounts.every(service.db)
        urls = endpoints.urls(service.db)
    listed = [
        {
            "id": app.id,
            "issued_at": write_time(app.created_at),
            "revoked_at": app.revoked_at and write_time(app.revoked_at),
            "name": app.name,
            "managed": bool(app.managed),
            "webhook": urls.get(app.id),
        }
        for app in found
    ]
    lines = [
        f"{app['id']}  {app['issued_at']}  {'revoked' if app['revoked_at'] else 'active '}  "
        f"{app['name']}  {'managed  ' if app['managed'] else ''}{app['webhook'] or ''}".rstrip()
        for app in listed
    ]
    click.echo(json.dumps(listed) if as_json else "\n".join(lines) or "There are no apps.")


@apps.command()
@_app_id
@click.option("--name", type=a_label, metavar="NAME", help="Rename it.")
@click.option(
    "--managed/--no-managed",
    default=None,
    help="Whether only the backend may rename or erase its players, link their devices, "
    "or create their rooms.",
)
@click.option(
    "--new-token", is_flag=True, help="Print a new token. Its first use retires the old one."
)
@_sign_out
@_webhook
@click.option("--no-webhook", is_flag=True, help="Stop sending webhooks. The feed goes on.")
@click.option("--new-webhook-secret", "new_secret", is_flag=True, help="Print a new secret.")
@click.option(
    "--overlap-hours",
    type=click.IntRange(0, 30 * 24),
    help=f"How long earlier secrets sign as well.  [default: {_OVERLAP_HOURS}]",
)
@json_option
def update(
    app: str,
    name: str | None,
    managed: bool | None,
    new_token: bool,
    sign_out_players: bool,
    webhook: str | None,
    no_webhook: bool,
    new_secret: bool,
    overlap_hours: int | None,
    as_json: bool,
) -> None:
    """Change an app's name, token or webhook, or sign its players out."""
    if overlap_hours is not None and not new_secret:
        raise click.UsageError("--overlap-hours goes with --new-webhook-secret.")
    if webhook and no_webhook:
        raise click.UsageError("Give --webhook or --no-webhook, not both.")
    changes = (name, new_token, sign_out_players, webhook, no_webhook, new_secret)
    if managed is None and not any(changes):
        raise click.UsageError("Give an option that says what to change.")
    shown = {"id": app}
    with opened_service() as service, service.db.transaction() as tx:
        _lock(tx, app)
        if name:
            accounts.update(tx, app, name=name)
        if managed is not None:
            accounts.manage(tx, app, managed)
        if new_token:
            shown["token"] = accounts.rotate(tx, app)
        if sign_out_players:
            accounts.sign_out_players(tx, app)
        if webhook or no_webhook:
            endpoints.set_url(tx, app, webhook)
        if new_secret:
            hours = _OVERLAP_HOURS if overlap_hours is None else overlap_hours
            shown["webhook_secret"] = secret_store.issue(tx, app, hours * 3_600_000)
    _show(shown, as_json)


@apps.command()
@_app_id
@_sign_out
def revoke(app: str, sign_out_players: bool) -> None:
    """Stop an app's token, feed and webhooks, at once and for good.

    Its players keep the tokens that they have, and its matches go on.
    """
    with opened_service() as service, service.db.transaction() as tx:
        _lock(tx, app)
        accounts.revoke(tx, app)
        endpoints.set_url(tx, app, None)
        secret_store.delete(tx, app)
        if sign_out_players:
            accounts.sign_out_players(tx, app)
    click.echo(f"Revoked app {app}.")


def _lock(tx: Connection, app: str) -> None:
    if not accounts.lock(tx, app):
        raise click.ClickException("No active app has that id; `rummy apps list` shows them.")


def _show(values: dict[str, str], as_json: bool) -> None:
    lines = [f"{name}: {value}" for name, value in values.items()]
    click.echo(json.dumps(values) if as_json else "\n".join(lines))
