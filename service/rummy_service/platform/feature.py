"""What a feature adds to the service. Each has one `FEATURE`, in its folder's `feature.py`."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from flask import Blueprint, Flask
from marshmallow import Schema
from marshmallow.fields import Field

from rummy_core.moves import Json
from rummy_service.platform.db.database import Database
from rummy_service.platform.jobs.loop import Loop, Work
from rummy_service.platform.jobs.runner import Handler
from rummy_service.platform.problem import Problem
from rummy_service.service import Service

PlayerHook = Callable[[Service, str], None]
"""Takes a player's id, once their account has changed. It runs at least once."""

Cursor = tuple[int, str]
"""A time and an id."""


class PlayerData(NamedTuple):
    """One list in a player's export."""

    field: Field[Any]
    page: Callable[[Database, str, int, Cursor | None], Mapping[Cursor, Json]]
    """Given the player, a limit and where the last page ended: the next items, newest first."""


class LogHeads(NamedTuple):
    """A feature's own log, whose first and last events the ledger holds as it does a match's."""

    id: str
    hashes: Mapping[int, str]
    """By seq: of its first event, and of its last if it has ended."""
    mark: Callable[[], None]
    """Called once they have been entered. Offering them again does no harm."""


@dataclass(frozen=True, kw_only=True)
class Feature:
    """The first five have no default, so that none can be forgotten."""

    on_erase: PlayerHook | None
    on_adopt: PlayerHook | None
    """A guest has become an app's player."""
    on_ban: PlayerHook | None
    export: Mapping[str, PlayerData] | None
    audit: Callable[[Database, Counter[str]], Iterable[Problem]] | None
    """It counts what it has computed again, by the name that `rummy audit --json` gives it."""

    on_reinstate: PlayerHook | None = None
    on_restore: Callable[[Service, int], None] | None = None
    """Takes the time that the database went back to, in ms, before any match is voided for it.

    A recovery that was interrupted is run again, and calls it again with the same time.
    """
    on_upgrade: Callable[[Service], object] | None = None
    """Runs after the migrations, while an earlier release's rows are not all encrypted."""
    blueprints: Sequence[Blueprint] = ()
    install: Callable[[Flask, Service], None] | None = None
    schemas: Mapping[str, type[Schema]] = field(default_factory=dict)
    """For the spec: those that no request or answer names, such as a stream's items."""
    webhooks: Json = field(default_factory=dict)
    """For the spec."""
    jobs: Mapping[str, Handler] = field(default_factory=dict)
    """By topic of the outbox."""
    loops: Callable[[Service], Iterable[Loop]] = lambda _: ()
    ledger_pending: Callable[[Database, int], Iterable[LogHeads]] = lambda *_: ()
    """Up to so many of its logs that the ledger has yet to enter."""
    ledger_work: Sequence[Work] = ()
    """The rows that say that there are such logs."""
    ledger_hash: Callable[[Database, str, int], str | None] = lambda *_: None
    """Given the id and seq of a ledger entry: the hash that it holds there, if the id is its."""
    reencrypt: Callable[[Database, str], Iterator[bool]] = lambda *_: iter(())
    """Puts its secrets under the data key of this prefix, saying of each if it was authentic."""
