"""What people do to a tournament: enter, withdraw, start and cancel."""

from collections.abc import Callable

from sqlalchemy import Connection

from rummy_service.accounts import players
from rummy_service.accounts.errors import NOT_YOUR_PLAYER, player_not_found
from rummy_service.features.tournaments import changes, members, permissions, running, store
from rummy_service.features.tournaments.errors import (
    TOO_FEW_PLAYERS,
    TOO_MANY_TOURNAMENTS,
    TOURNAMENT_FULL,
    TOURNAMENT_OVER,
    TOURNAMENT_STARTED,
)
from rummy_service.features.tournaments.rules import referee
from rummy_service.features.tournaments.rules.referee import Step
from rummy_service.features.tournaments.rules.state import CANCELLED, OPEN, PLAYERS, State
from rummy_service.features.tournaments.store import Tournament
from rummy_service.matches.errors import RATED_PROGRAM, REMOVED
from rummy_service.platform import idempotency
from rummy_service.platform.identity import (
    APP,
    Credentials,
    Principal,
    require_app,
    require_player,
    require_player_or_app,
)
from rummy_service.service import Service

MOST_ENTERED = 20
MOST_ENTRIES_EACH = 10
MOST_ENTRIES = 8 * PLAYERS[-1]

_STARTED = TOURNAMENT_STARTED.template("started", "The tournament has already started.")
_OVER = TOURNAMENT_OVER.template("over", "The tournament is over.")
_FULL = TOURNAMENT_FULL.template("places", "All {most} places are taken.")
_LOG_FULL = TOURNAMENT_FULL.template("entries", "A tournament takes {most} entries in all.")
_TOO_OFTEN = TOURNAMENT_FULL.template(
    "your_entries", "A player may enter one tournament, or change their entropy, {most} times."
)
_TOO_MANY = TOO_MANY_TOURNAMENTS.template(
    "entered", "You may be in {most} unfinished tournaments. Withdraw from one first."
)
_TOO_FEW = TOO_FEW_PLAYERS.template("start", "A tournament needs two players to start.")
_REMOVED = REMOVED.template("from_tournament", "The owner removed you from this tournament.")
_NOT_THEIRS = NOT_YOUR_PLAYER.template(
    "withdraw", "Only a player or their app can withdraw them, or the owner before the start."
)

Decide = Callable[[Connection, Tournament, Principal], list[Step]]


def enter(
    service: Service,
    credentials: Credentials,
    tournament_id: str,
    *,
    invite: str | None = None,
    entropy: str | None = None,
    player: str | None = None,
) -> Tournament:
    """Entering again changes nothing, but for any new entropy."""

    def decide(tx: Connection, tournament: Tournament, caller: Principal) -> list[Step]:
        state, who = tournament.state, player or caller.id
        (require_player if who == caller.id else require_app)(caller)
        permissions.check_visible(tournament, caller, invite)
        if state.is_in(who) and entropy in (None, state.entropy[who]):
            return []
        _check_open(state)
        [account] = players.hold(tx, [who])
        if account.pool != tournament.pool:
            raise player_not_found(who)
        if account.program and state.terms["rated"]:
            raise RATED_PROGRAM(player=who)
        _check_room_for(state, who)
        if not permissions.runs(caller, tournament) and not state.is_in(who):
            if who in state.removed:
                raise _REMOVED()
            if service.settings.limits and members.count_unfinished(tx, who)[0] >= MOST_ENTERED:
                raise _TOO_MANY(most=MOST_ENTERED)
        return [referee.enter(who, entropy)]

    return _act(service, credentials, tournament_id, decide)


def withdraw(
    service: Service, credentials: Credentials, tournament_id: str, player: str
) -> Tournament:
    def decide(_: Connection, tournament: Tournament, caller: Principal) -> list[Step]:
        state = tournament.state
        # Whoever has left a private tournament may be sending the same request again.
        if not (player == caller.id and player in state.entries):
            permissions.check_visible(tournament, caller, None)
        # An owner who plays must have no power over a rival.
        may_remove = caller.role == APP or state.status == OPEN
        if player != caller.id and not (permissions.runs(caller, tournament) and may_remove):
            raise _NOT_THEIRS()
        if not state.is_in(player):
            return []
        _check_unfinished(state)
        return [referee.withdraw(player, "player" if player == caller.id else "owner")]

    return _act(service, credentials, tournament_id, decide)


def start(service: Service, credentials: Credentials, tournament_id: str) -> Tournament:
    def decide(_: Connection, tournament: Tournament, caller: Principal) -> list[Step]:
        permissions.check_runs(tournament, caller)
        _check_open(tournament.state)
        if len(tournament.state.entropy) < PLAYERS[0]:
            raise _TOO_FEW()
        return [running.opening(tournament)]

    return _act(service, credentials, tournament_id, decide)


def cancel(service: Service, credentials: Credentials, tournament_id: str) -> Tournament:
    def decide(_: Connection, tournament: Tournament, caller: Principal) -> list[Step]:
        permissions.check_runs(tournament, caller)
        if tournament.state.status == CANCELLED:
            return []
        _check_unfinished(tournament.state)
        return [referee.cancel("owner")]

    return _act(service, credentials, tournament_id, decide)


def _check_unfinished(state: State) -> None:
    if state.has_ended:
        raise _OVER()


def _check_open(state: State) -> None:
    _check_unfinished(state)
    if state.status != OPEN:
        raise _STARTED()


def _check_room_for(state: State, player: str) -> None:
    if not state.is_in(player) and len(state.entropy) >= state.terms["max_players"]:
        raise _FULL(most=state.terms["max_players"])
    if state.entries[player] >= MOST_ENTRIES_EACH:
        raise _TOO_OFTEN(most=MOST_ENTRIES_EACH)
    if state.entries.total() >= MOST_ENTRIES:
        raise _LOG_FULL(most=MOST_ENTRIES)


def _act(
    service: Service, credentials: Credentials, tournament_id: str, decide: Decide
) -> Tournament:
    db, key = service.db, credentials.idempotency_key
    caller = require_player_or_app(credentials.principal)

    def act() -> Tournament:
        return changes.change(service, tournament_id, lambda tx, t: decide(tx, t, caller), key)

    after = idempotency.idempotent(
        db, key, act, lambda done: store.load(db, done.id), tournament_id
    )
    # So that the answer already shows the first round, or the table that was given up.
    return after if after.state.status == OPEN else running.advance(service, after)[0]
