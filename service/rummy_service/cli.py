"""The `rummy` command. Each subcommand is imported only when it is run."""

import pkgutil
from contextlib import suppress
from importlib import import_module
from typing import Any

import click

from rummy_service import commands

_NOT_RECORDED = frozenset(
    ("arena", "audit", "export", "monitor", "openapi", "replay", "serve", "verify", "worker")
) | {"failures", "test", "list", "log", "quarantined"}
"""Commands and subcommands that only read, or serve. Any other goes into the operator log."""


class _Commands(click.Group):
    """Every module in `commands` holds one command of its own name."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        modules = pkgutil.iter_modules(commands.__path__)
        return sorted(module.name for module in modules if not module.name.startswith("_"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = getattr(import_module(f"{commands.__name__}.{cmd_name}"), cmd_name)
        if cmd_name not in _NOT_RECORDED:
            _record(command)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        """A traceback exits 1, which an auditor's script would read as "not sound"."""
        with suppress(MemoryError):
            return super().invoke(ctx)
        # Only here has the error let go of the frames that hold the memory.
        click.echo("Error: This needs more memory than the process may use.", err=True)
        raise SystemExit(2)


def _record(command: click.Command) -> None:
    if isinstance(command, click.Group):
        for name, subcommand in command.commands.items():
            if name not in _NOT_RECORDED:
                _record(subcommand)
    else:
        import_module(f"{commands.__name__}._recording").add_options(command)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="rummy-service")
def main() -> None:
    """Referee Gin Rummy and Rummy, and audit their logs."""
