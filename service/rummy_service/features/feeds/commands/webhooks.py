"""`rummy webhooks`: what has failed, sending again, and sending a test."""

import json
import re

import click

from rummy_core.events import read_moment, write_time
from rummy_service.accounts import apps
from rummy_service.features.feeds import endpoints, operating
from rummy_service.platform.cli.ids import an_id
from rummy_service.platform.cli.options import Unrecorded, json_option
from rummy_service.platform.cli.service import opened_service
from rummy_service.platform.db.database import Database


def _an_item(text: str) -> str:
    found = text.strip().lower()
    if not re.fullmatch("[0-9a-f]{32}", found):
        raise ValueError("An item's id is 32 hex digits.")
    return found


@click.group()
def webhooks() -> None:
    """See which webhooks have failed, send them again, and send a test."""


@webhooks.command(cls=Unrecorded)
@click.argument("app", type=an_id, required=False)
@click.option(
    "--limit", type=click.IntRange(1, 100_000), default=50, show_default=True, help="How many."
)
@json_option
def failures(app: str | None, limit: int, as_json: bool) -> None:
    """List the webhooks that have failed and are still undelivered, latest first."""
    with opened_service() as service:
        if app:
            _check_exists(service.db, app)
        found, total = operating.failures(service.db, app, limit)
    listed = [
        {
            "app": each.app_id,
            "id": each.id,
            "type": each.type,
            "match_id": each.match_id or None,
            "attempts": each.attempts,
            "last_attempt_at": write_time(each.last_tried_at),
            "next_attempt_at": each.run_at and write_time(each.run_at),
            "error": each.error,
        }
        for each in found
    ]
    if as_json:
        click.echo(json.dumps({"total": total, "items": listed}))
        return
    row = "{:16}  {:32}  {:16}  {:>8}  {:24}  {}".format
    if listed:
        click.echo(row("app", "item", "type", "attempts", "next attempt", "error"))
    for each in listed:
        when = each["next_attempt_at"] or "given up"
        click.echo(
            row(each["app"], each["id"], each["type"], each["attempts"], when, each["error"])
        )
    click.echo(f"{len(listed)} of {total} shown." if total else "No webhook is failing.")


@webhooks.command()
@click.argument("app", type=an_id)
@click.argument("items", metavar="[ITEM]...", type=_an_item, nargs=-1)
@click.option(
    "--since",
    type=read_moment,
    metavar="TIME",
    help="Every item from this date or time on, delivered or not.",
)
def resend(app: str, items: tuple[str, ...], since: int | None) -> None:
    """Send an app's failed webhooks again, or else the items named.

    They are queued, and a running server or worker sends them, even to a receiver that had
    answered 410 or asked for a pause.
    """
    if items and since is not None:
        raise click.UsageError("Give items or --since, not both.")
    with opened_service() as service:
        _url_of(service.db, app)
        if unknown := operating.unknown_items(service.db, app, items):
            raise click.ClickException(f"This app's feed has no item {unknown[0]}.")
        count = operating.resend(service.db, app, items, since)
    click.echo(f"Queued {count} to be sent again.")


@webhooks.command(cls=Unrecorded)
@click.argument("app", type=an_id)
def test(app: str) -> None:
    """Send a signed `webhook.test` from this machine, once. Exits with 1 if it fails."""
    with opened_service() as service:
        shown = _url_of(service.db, app)
        error = operating.send_test(service.db, app)
    if error:
        raise click.ClickException(f"Not delivered to {shown}: {error}.")
    click.echo(f"Delivered to {shown}.")


def _check_exists(db: Database, app: str) -> None:
    if app not in {each.id for each in apps.every(db)}:
        raise click.ClickException("No app has that id; `rummy apps list` shows them.")


def _url_of(db: Database, app: str) -> str:
    _check_exists(db, app)
    if url := endpoints.urls(db).get(app):
        return url
    raise click.ClickException("That app has no webhook; `rummy apps update --webhook` sets one.")
