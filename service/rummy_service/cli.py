"""The `rummy` command. Each subcommand is imported only when it is run."""

import pkgutil
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from rummy_service.features import FEATURES
from rummy_service.platform.cli.options import add_operator_options

_PACKAGES = ("commands", *(f"features.{name}.commands" for name in FEATURES))


def _modules() -> dict[str, list[str]]:
    """By command. A module in a `commands` folder holds one command of its own name."""
    found: dict[str, list[str]] = {}
    for package in _PACKAGES:
        for module in pkgutil.iter_modules([Path(__file__).parent.joinpath(*package.split("."))]):
            name = module.name.replace("_", "-")
            found.setdefault(name, []).append(f"{__package__}.{package}.{module.name}")
    return found


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_modules())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        modules = map(import_module, _modules().get(cmd_name, ()))
        found = [getattr(module, cmd_name.replace("-", "_")) for module in modules]
        if not found:
            return None
        # A feature adds to another's group by defining a group of the same name.
        command: click.Command = found[0]
        for group in found[1:]:
            found[0].commands |= group.commands
        add_operator_options(command)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        """A traceback exits 1, which an auditor's script would read as "not sound"."""
        with suppress(MemoryError):
            return super().invoke(ctx)
        # Only here has the error let go of the frames that hold the memory.
        click.echo("Error: This needs more memory than the process may use.", err=True)
        raise SystemExit(2)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="rummy-service")
def main() -> None:
    """Referee Gin Rummy and Rummy, and audit their logs."""
