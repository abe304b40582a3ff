"""What scripts and translations depend on: commands, their flags, settings and messages."""

from itertools import count

import click

from harness.messages import published
from rummy_service.cli import main
from rummy_service.settings import read_settings


def surface():
    """`offers` must never shrink, and a command that is offered must never gain in `demands`."""
    offers, demands = {f"setting {name}" for name in _settings()}, set()
    offers |= {f"message {key}{_params(template)}" for key, template in published().items()}
    for name, command in _commands("rummy", main):
        offers.add(name)
        places = count(1)
        for parameter in command.params:
            spellings = parameter.opts + parameter.secondary_opts
            if isinstance(parameter, click.Argument):
                spellings = [f"argument {next(places)}"]
            offers |= {f"{name}: {spelling}" for spelling in spellings}
            choices = getattr(parameter.type, "choices", ())
            offers |= {f"{name}: {spellings[0]} {choice}" for choice in choices}
            if parameter.required:
                demands.add(f"{name}: {spellings[0]}")
    return {"offers": sorted(offers), "demands": sorted(demands)}


def surface_breaks(old, new):
    gone = set(old["offers"]) - set(new["offers"])
    demanded = set(new["demands"]) - set(old["demands"])
    return [f"{name} is gone" for name in sorted(gone)] + [
        f"{name} is now required"
        for name in sorted(demanded)
        if name.partition(":")[0] in old["offers"]
    ]


def _params(template):
    return "".join(sorted(f" {param['name']}:{param['type']}" for param in template["params"]))


def _commands(name, command):
    yield name, command
    if isinstance(command, click.Group):
        context = click.Context(command)
        for inner in command.list_commands(context):
            yield from _commands(f"{name} {inner}", command.get_command(context, inner))


def _settings():
    asked = set()

    class Empty(dict):
        def get(self, name, default=None):
            asked.add(name)
            return default

    read_settings(Empty())
    return asked
