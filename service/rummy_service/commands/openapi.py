"""`rummy openapi`: the spec."""

import click

from rummy_service.app import create_app
from rummy_service.platform.cli.options import Unrecorded
from rummy_service.platform.http.flat_spec import flat_spec
from rummy_service.platform.http.spec import spec_text
from rummy_service.service import Service
from rummy_service.settings import read_settings


@click.command(cls=Unrecorded)
@click.option("--flat", is_flag=True, help="With no unions or enums, for OpenAPI Generator.")
def openapi(flat: bool) -> None:
    """Print the OpenAPI document."""
    document = create_app(Service(read_settings({}))).extensions["openapi"]
    click.echo(spec_text(flat_spec(document) if flat else document).encode(), nl=False)
