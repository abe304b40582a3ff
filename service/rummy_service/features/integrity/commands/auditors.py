"""`rummy auditors`: read-only tokens for every match and the operator log."""

import json

import click

from rummy_core.events import write_time
from rummy_core.moves import Json
from rummy_service.accounts import queries, tokens
from rummy_service.platform import operator_log
from rummy_service.platform.cli.options import Unrecorded, a_label, json_option
from rummy_service.platform.cli.service import opened_service
from rummy_service.platform.cli.text import printable
from rummy_service.platform.identity import AUDITOR, new_id


@click.group()
def auditors() -> None:
    """Issue, list and revoke auditors' tokens, and read the operator log."""


@auditors.command()
@click.argument("label", type=a_label)
@json_option
def issue(label: str, as_json: bool) -> None:
    """Print a new token. LABEL says whose it is.

    Only its hash is stored, so it cannot be shown again.
    """
    auditor = new_id()
    with opened_service() as service, service.db.transaction() as tx:
        token = tokens.issue(tx, auditor, AUDITOR, label=label)
    if as_json:
        click.echo(json.dumps({"id": auditor, "label": label, "token": token}))
    else:
        # The token alone goes to standard output, so that a script can capture it.
        click.echo(f"Auditor {auditor} ({label}) has this token; it is shown only once.", err=True)
        click.echo(token)


@auditors.command("list", cls=Unrecorded)
@json_option
def list_auditors(as_json: bool) -> None:
    """List the auditors whose tokens work."""
    with opened_service() as service:
        holders = queries.holders(service.db, AUDITOR)
    found = [
        {"id": holder.id, "issued_at": write_time(holder.created_at), "label": holder.label or ""}
        for holder in holders
    ]
    if as_json:
        click.echo(json.dumps(found))
    else:
        lines = [printable("  ".join(auditor.values())) for auditor in found]
        click.echo("\n".join(lines) or "There are no auditors.")


@auditors.command()
@click.argument("auditor", metavar="ID")
def revoke(auditor: str) -> None:
    """Stop an auditor's token from working, at once."""
    auditor = auditor.strip().lower()
    with opened_service() as service, service.db.transaction() as tx:
        if auditor not in [holder.id for holder in queries.holders(tx, AUDITOR)]:
            # Not repeated, in case a token was given by mistake.
            raise click.ClickException("No auditor has that id; `rummy auditors list` shows them.")
        queries.delete_tokens(tx, auditor)
    click.echo(f"Revoked the token of auditor {auditor}.")


@auditors.command(cls=Unrecorded)
@json_option
def log(as_json: bool) -> None:
    """List the operators' commands, oldest first. With --json, one a line."""
    with opened_service() as service:
        for line in operator_log.lines(service.db):
            if (record := line.to_json()) is None:
                click.echo(f"Record {line.seq} cannot be read; run `rummy audit`.", err=True)
            else:
                click.echo(json.dumps(record) if as_json else printable(_told(record)))


def _told(record: Json) -> str:
    command = " ".join(map(str, [record["command"], *record["arguments"]]))
    outcome = "  (failed)" if record["failed"] else ""
    reason = f"  Reason: {record['reason']}" if record["reason"] else ""
    return f"{record['at']}  {record['by']}  {command}{outcome}{reason}"
