"""Creating a tournament."""

import secrets
from contextlib import suppress
from functools import partial

import orjson
from sqlalchemy import Connection

from rummy_core.events import read_time, write_time
from rummy_core.game import Options
from rummy_core.games import GAMES
from rummy_core.moves import Json
from rummy_core.options import with_defaults
from rummy_core.refusals import INVALID_OPTIONS
from rummy_service.accounts import apps, players, queries
from rummy_service.accounts.pools import pool_of
from rummy_service.features.tournaments import members, store
from rummy_service.features.tournaments.errors import TOO_MANY_TOURNAMENTS
from rummy_service.features.tournaments.rules.referee import Step
from rummy_service.features.tournaments.rules.state import PLAYERS, SWISS, State, commitment_to
from rummy_service.features.tournaments.store import Tournament
from rummy_service.matches.owners import owner_for
from rummy_service.matches.rated import TURN_SECONDS, rated_options
from rummy_service.platform import idempotency
from rummy_service.platform.db.errors import Duplicate
from rummy_service.platform.db.sql import database_time
from rummy_service.platform.identity import Credentials, new_id, require_app, require_player_or_app
from rummy_service.service import Service

SHOW_UP_SECONDS = 120
MOST_OWNED = 5
MOST_DAYS_AHEAD = 90
_DAY_MS = 86_400_000
_OPEN_MS = 7 * _DAY_MS
"""How long one with no time of its own waits for its owner."""

_ROUNDS = INVALID_OPTIONS.template("knockout_rounds", "Only a Swiss has a number of `rounds`.")
_START = INVALID_OPTIONS.template(
    "starts_at", "A tournament must start in the future, and within {days} days."
)
_TOO_MANY = TOO_MANY_TOURNAMENTS.template(
    "owned", "You may own {most} unfinished tournaments. Finish or cancel one first."
)


def create(service: Service, credentials: Credentials, body: Json) -> Tournament:
    db, key = service.db, credentials.idempotency_key
    caller = require_player_or_app(credentials.principal)
    apps.check_unmanaged(db, caller)
    if body.get("rated"):
        require_app(caller)
    terms, owner = _terms(body), owner_for(caller)
    metadata = orjson.dumps(body["metadata"]).decode() if body.get("metadata") else None

    def act(id_: str) -> Tournament:
        with db.transaction() as tx:
            now, secret = database_time(tx), secrets.token_hex(32)
            terms["starts_at"] = _start(body.get("starts_at"), now)
            if owner.player:
                _add_owner(service, tx, owner.player, id_)
            facts = pool_of(caller), body.get("visibility", "private"), now, body["name"], metadata
            new = Tournament(id_, owner, *facts, secret, secrets.token_hex(16), State(), now)
            data = {"tournament_id": id_, **terms, "commitment": commitment_to(secret)}
            idempotency.store_key(tx, key, idempotency.Done(id_))
            return store.insert(tx, new, Step("tournament_created", data), opens_until(data, now))

    def recall(done: idempotency.Done) -> Tournament:
        return store.load(db, done.id)

    if key:
        # The ledger knows matches and tournaments by id alone, so one key must not give both one.
        keyed = idempotency.id_for(key._replace(owner=f"{key.owner} tournament"))
        # A duplicate that is not recalled means that the key has expired since it made one.
        with suppress(Duplicate):
            return idempotency.idempotent(db, key, partial(act, keyed), recall)
    return idempotency.idempotent(db, key, partial(act, new_id()), recall)


def opens_until(terms: Json, created_at: int) -> int:
    return read_time(terms["starts_at"]) if terms["starts_at"] else created_at + _OPEN_MS


def _terms(body: Json) -> Json:
    if "rounds" in body and body["format"] != SWISS:
        raise _ROUNDS()
    rated = body.get("rated", False)
    return {
        "game": body["game"],
        "format": body["format"],
        "options": _options(body["game"], body.get("options", {}), rated),
        "rounds": body.get("rounds"),
        "max_players": body.get("max_players", PLAYERS[-1]),
        "show_up_seconds": body.get("show_up_seconds", SHOW_UP_SECONDS),
        "rated": rated,
    }


def _start(at: int | None, now: int) -> str | None:
    if at is not None and not now < at <= now + MOST_DAYS_AHEAD * _DAY_MS:
        raise _START(days=MOST_DAYS_AHEAD)
    return None if at is None else write_time(at)


def _options(game: str, chosen: Options, rated: bool) -> Json:
    """Always with a clock, and with hints only if they were asked for."""
    options = rated_options(game, chosen) if rated else with_defaults(GAMES[game], chosen)
    clock = options["turn_seconds"] or TURN_SECONDS
    return options | {"assist": bool(chosen.get("assist")), "turn_seconds": clock}


def _add_owner(service: Service, tx: Connection, player: str, tournament_id: str) -> None:
    # The lock makes their requests count one by one.
    queries.lock_player(tx, player)
    players.hold(tx, [player])
    if service.settings.limits and members.count_unfinished(tx, player)[1] >= MOST_OWNED:
        raise _TOO_MANY(most=MOST_OWNED)
    members.put(tx, player, tournament_id)
