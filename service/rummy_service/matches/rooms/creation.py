"""Creating a match from a plan, whoever asks."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

import orjson
from sqlalchemy import Connection

from rummy_core import seating, shuffle
from rummy_core.chosen_deals import ChosenDeal, read_deal
from rummy_core.game import Options
from rummy_core.games import GAMES
from rummy_core.moves import Json
from rummy_core.options import with_defaults
from rummy_core.refusals import INVALID_OPTIONS
from rummy_service.accounts.pools import pool_of
from rummy_service.matches import bots
from rummy_service.matches.draft import Draft
from rummy_service.matches.loaded import LoadedMatch
from rummy_service.matches.move_path import Committed, idempotent, publish, save
from rummy_service.matches.owners import Owner, owner_for
from rummy_service.matches.rated import rated_options
from rummy_service.matches.rooms import actions, invitations
from rummy_service.matches.store import encryption, saving
from rummy_service.matches.store.loading import load_match
from rummy_service.matches.store.quarantine import Quarantined
from rummy_service.matches.store.records import MatchState, Room, SeatRecord
from rummy_service.platform import idempotency
from rummy_service.platform.db.errors import Duplicate
from rummy_service.platform.db.sql import database_time
from rummy_service.platform.identity import Credentials, Principal, new_id, require_app
from rummy_service.service import Service

_NEED = "{bots} bots need {needed} seats, not {seats}."
_BOTS = INVALID_OPTIONS.template("bots", _NEED)
_YOU_AND_BOTS = INVALID_OPTIONS.template("you_and_bots", "You and " + _NEED)
_PLAYERS_AND_BOTS = INVALID_OPTIONS.template("players_and_bots", "{players} players and " + _NEED)
_RATED = INVALID_OPTIONS.template(
    "rated_players", "A rated match needs one of `players` for each of its {seats} seats."
)


class SeatPlan(NamedTuple):
    """With nothing set, a seat that anybody may take."""

    bot: str | None = None
    player: str | None = None
    """Sits down at once."""
    kept_for: str | None = None


class Plan(NamedTuple):
    owner: Owner
    pool: str
    game: str
    options: Options
    """With the defaults filled in."""
    seats: Sequence[SeatPlan]
    visibility: str = "private"
    autostart: bool = True
    deal_when: str | None = None
    rematch_of: str | None = None
    nudges: str = "{}"
    metadata: Mapping[str, str] | None = None
    rated: bool = False
    deal: ChosenDeal | None = None
    queue: str | None = None
    room_seconds: int | None = None
    watch: str | None = None
    """Its watch key, if not a random one."""


def plan_of_request(
    creator: Principal,
    *,
    game: str,
    bots: Sequence[str],
    seats: int | None,
    options: Options,
    visibility: str,
    play: bool,
    autostart: bool,
    deal_when: str | None = None,
    players: Sequence[str] = (),
    seated: bool = False,
    metadata: Mapping[str, str] | None = None,
    rated: bool = False,
    deal: Json | None = None,
) -> Plan:
    """The named players in order, then the bots. A creator who plays and is not named is first."""
    if seated or rated:
        require_app(creator)
    owner = owner_for(creator)
    sitter = owner.player if play else None
    taken = [SeatPlan(player=sitter)] if sitter and sitter not in players else []
    taken += [SeatPlan(player=p if seated or p == sitter else None, kept_for=p) for p in players]
    people = len(taken)
    taken += [SeatPlan(bot=level) for level in bots]
    if seats is None:
        seats = max(len(taken), GAMES[game].seats[0])
    if len(taken) > seats:
        crowded = _PLAYERS_AND_BOTS if players else _YOU_AND_BOTS if sitter else _BOTS
        raise crowded(players=people, bots=len(bots), needed=len(taken), seats=seats)
    if rated and len(players) < seats:
        raise _RATED(seats=seats)
    if deal is not None and owner.player and (people > bool(sitter) or len(taken) < seats):
        raise invitations.ONLY_BOTS()
    return Plan(
        owner,
        pool_of(creator),
        game,
        rated_options(game, options) if rated else with_defaults(GAMES[game], options),
        taken + [SeatPlan()] * (seats - len(taken)),
        visibility,
        autostart,
        deal_when,
        metadata=metadata,
        rated=rated,
        deal=None if deal is None else read_deal(GAMES[game], seats, deal),
    )


def create(service: Service, credentials: Credentials, plan: Plan) -> Committed:
    """`create_match` in a transaction of its own, once for each idempotency key."""

    def attempt(match_id: str) -> Committed:
        def act() -> Committed:
            with service.db.transaction() as tx:
                if standing := _check_invitations(tx, credentials, plan):
                    return standing
                outcome = create_match(service, tx, credentials, plan, match_id)
            publish(service, outcome)
            return outcome

        return idempotent(service, credentials, act)

    key = credentials.idempotency_key
    try:
        outcome = attempt(idempotency.id_for(key) if key else new_id())
    except Duplicate:
        # The key made an earlier match, and has since expired.
        outcome = attempt(new_id())
    return bots.with_replies(service, outcome)


def create_match(
    service: Service, tx: Connection, credentials: Credentials, plan: Plan, match_id: str
) -> Committed:
    """The one function that makes a match. Publish its outcome once `tx` has committed."""
    principal, now = credentials.principal, database_time(tx)
    room = Room(
        id=match_id,
        owner_kind=plan.owner.kind,
        owner_id=plan.owner.id,
        pool=plan.pool,
        visibility=plan.visibility,
        invite=secrets.token_hex(16),
        watch=plan.watch or secrets.token_hex(16),
        autostart=plan.autostart and not plan.deal_when,
        seed=(plan.deal and plan.deal.seed) or secrets.token_bytes(32),
        created_at=now,
        deal_when=plan.deal_when,
        offered_by=principal.id if principal and plan.rematch_of else None,
        metadata=_stored(plan.metadata),
        rated=plan.rated,
        queue=plan.queue,
        room_seconds=plan.room_seconds,
    )
    commitment, count = shuffle.secret_of(room.seed, 0), len(plan.seats)
    created = seating.create(
        room.id,
        plan.game,
        count,
        plan.options,
        commitment,
        plan.rematch_of,
        plan.pool if plan.rated else None,
        deal=plan.deal.logged if plan.deal else None,
    )
    saving.insert_match(tx, encryption.room_to_store(tx, room), plan.game)
    state, records = MatchState(nudges=plan.nudges), (SeatRecord(),) * count
    draft = Draft(tx, LoadedMatch(room, state, created.match, records, {}, principal, now))
    draft.scribe.write(created)
    for number, seat in enumerate(plan.seats):
        draft.update_seat(number, kept_for=seat.kept_for)
        if seat.bot:
            draft.scribe.write(seating.seat_bot(draft.scribe.match, number, seat.bot))
        elif seat.player:
            actions.sit(draft, number, seat.player)
    actions.deal_if_ready(draft)
    return save(service, draft, credentials.idempotency_key)


def _stored(metadata: Mapping[str, str] | None) -> str | None:
    return None if metadata is None else orjson.dumps(metadata).decode()


def _check_invitations(tx: Connection, credentials: Credentials, plan: Plan) -> Committed | None:
    """A player who makes the same challenge again gets the one that stands."""
    named = [seat.kept_for for seat in plan.seats if seat.kept_for]
    if not (named and credentials.principal):
        return None
    invitations.check_named(tx, credentials.principal, named)
    if plan.owner.player:
        for match_id in sorted(invitations.open_offers(tx, plan.owner.player, named)):
            with suppress(Quarantined):
                if _is_as_planned(loaded := load_match(tx, credentials, match_id), plan):
                    done = idempotency.Done(match_id, loaded.match.seq + 1)
                    idempotency.store_key(tx, credentials.idempotency_key, done)
                    return Committed(loaded, [], {})
        invitations.check_offer(tx, plan.owner.player, named)
    return None


def _is_as_planned(loaded: LoadedMatch, plan: Plan) -> bool:
    room, match = loaded.room, loaded.match
    seats = [
        (seat.bot, record.kept_for) for seat, record in zip(match.seats, loaded.seats, strict=True)
    ]
    return (
        seats == [(seat.bot, seat.kept_for) for seat in plan.seats]
        and (match.game.name, match.options, match.rematch_of) == (plan.game, plan.options, None)
        and (room.visibility, room.deal_when) == (plan.visibility, plan.deal_when)
        and room.autostart == (plan.autostart and not plan.deal_when)
        and room.metadata == _stored(plan.metadata)
    )
