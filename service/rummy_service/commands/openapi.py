"""`rummy openapi`: the spec."""

import click

from rummy_service.app import create_app
from rummy_service.http.spec import spec_text
from rummy_service.service import Service
from rummy_service.settings import read_settings


@click.command()
def openapi() -> None:
    """Print the OpenAPI document."""
    app = create_app(Service(read_settings({})))
    click.echo(spec_text(app.extensions["openapi"]).encode(), nl=False)
