"""The formats that `rummy verify` reads: a match's log, and any that a feature adds.

A feature adds one in its `offline.py`, as `FORMATS = {"its-format/1": verifier}`. That module must
import no web or database code.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from importlib import import_module
from importlib.util import find_spec

from rummy_core.events import LOG_FORMAT
from rummy_core.moves import Json
from rummy_core.verify import Report
from rummy_service import features
from rummy_service.features.integrity.audit.exports import Evidence, unless_unproven, verify_export

Verifier = Callable[[Json, Evidence], Iterable[Report]]
"""A report on each match, and one on the whole, whose signature is the check named `seal`."""


def verify_any(export: Json, held: Evidence) -> Iterator[Report]:
    name = export["format"]
    if name != LOG_FORMAT and isinstance(name, str) and (verifier := _added().get(name)):
        yield from (unless_unproven(report, held) for report in verifier(export, held))
    else:
        yield verify_export(export, held)


@cache
def _added() -> dict[str, Verifier]:
    modules = (f"{features.__name__}.{name}.offline" for name in features.FEATURES)
    found = (import_module(module).FORMATS for module in modules if find_spec(module))
    return {name: verifier for formats in found for name, verifier in formats.items()}
