"""Options and argument types that several commands share."""

import click

LONGEST_LABEL = 100
LONGEST_REASON = 500
OPERATOR_NOTES = "rummy.operator"
"""Where click's context holds `--reason` and `--by`, for a command that is recorded."""

json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
jobs_option = click.option(
    "--jobs", type=click.IntRange(1, 256), help="Processes to use.  [default: all cores]"
)


def a_label(text: str) -> str:
    label = " ".join(text.split())
    if not (0 < len(label) <= LONGEST_LABEL and label.isprintable()):
        raise ValueError(f"Must be 1 to {LONGEST_LABEL} printable characters.")
    return label


class Unrecorded(click.Command):
    """A command that only reads, or serves. Any other goes into the operator log."""


def add_operator_options(command: click.Command) -> None:
    if isinstance(command, click.Group):
        for subcommand in command.commands.values():
            add_operator_options(subcommand)
    if isinstance(command, click.Group | Unrecorded):
        return
    names = {option.name for option in command.params}
    for name, kind, metavar, about in (
        ("reason", _reason, "TEXT", "Why, for the operator log."),
        ("by", a_label, "NAME", "Who, for the operator log, beside this machine's login."),
    ):
        if name not in names:
            option = click.Option(
                [f"--{name}"],
                type=kind,
                metavar=metavar,
                help=about,
                expose_value=False,
                callback=_note,
            )
            command.params.append(option)


def _note(context: click.Context, option: click.Parameter, value: str | None) -> None:
    context.meta.setdefault(OPERATOR_NOTES, {})[option.name] = value


def _reason(text: str) -> str:
    reason = " ".join(text.split())
    if not (len(reason) <= LONGEST_REASON and reason.isprintable()):
        raise ValueError(f"A reason is at most {LONGEST_REASON} printable characters.")
    return reason
