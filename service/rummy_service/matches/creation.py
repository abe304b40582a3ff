"""Creating a match from a plan, whoever asks."""

import hmac
import secrets
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from rummy_core import seating, shuffle
from rummy_core.game import Options
from rummy_core.games import GAMES
from rummy_core.options import with_defaults
from rummy_core.refusals import INVALID_OPTIONS, Refusal
from rummy_service.db.errors import Duplicate
from rummy_service.db.sql import database_time
from rummy_service.identity import Credentials, IdempotencyKey, new_id
from rummy_service.matches import bots, rooms
from rummy_service.matches.draft import Draft
from rummy_service.matches.loaded import LoadedMatch
from rummy_service.matches.move_path import Outcome, idempotent, publish, save
from rummy_service.matches.queries import saving
from rummy_service.matches.records import MatchState, Room, SeatRecord
from rummy_service.service import Service


class SeatPlan(NamedTuple):
    """With nothing set, a seat that anybody may take."""

    bot: str | None = None
    player: str | None = None
    """Sits down at once."""
    kept_for: str | None = None


class Plan(NamedTuple):
    creator: str
    game: str
    options: Options
    """With the defaults filled in."""
    seats: Sequence[SeatPlan]
    visibility: str = "private"
    autostart: bool = True
    deal_when: str | None = None
    rematch_of: str | None = None
    nudges: str = "{}"


def plan_of_request(
    creator: str,
    *,
    game: str,
    bots: Sequence[str],
    seats: int | None,
    options: Options,
    visibility: str,
    play: bool,
    autostart: bool,
    deal_when: str | None = None,
) -> Plan:
    """The creator takes seat 0, and the bots the seats that follow."""
    taken = [SeatPlan(player=creator)] * play + [SeatPlan(bot=level) for level in bots]
    if seats is None:
        seats = max(len(taken), GAMES[game].seats[0])
    if len(taken) > seats:
        raise Refusal(
            INVALID_OPTIONS,
            f"{'You and ' if play else ''}{len(bots)} bots need {len(taken)} seats, not {seats}.",
        )
    all_seats = taken + [SeatPlan()] * (seats - len(taken))
    options = with_defaults(GAMES[game], options)
    return Plan(creator, game, options, all_seats, visibility, autostart, deal_when)


def create(service: Service, credentials: Credentials, plan: Plan) -> Outcome:
    """`create_match` in a transaction of its own, once for each idempotency key."""

    def attempt(match_id: str) -> Outcome:
        def act() -> Outcome:
            with service.db.transaction() as tx:
                outcome = create_match(service, tx, credentials, plan, match_id)
            publish(service, outcome)
            return outcome

        return idempotent(service, credentials, act)

    key = credentials.idempotency_key
    try:
        outcome = attempt(_id_for(key) if key else new_id())
    except Duplicate:
        # The key made an earlier match, and has since expired.
        outcome = attempt(new_id())
    return bots.with_replies(service, outcome)


def create_match(
    service: Service, tx: Connection, credentials: Credentials, plan: Plan, match_id: str
) -> Outcome:
    """The one function that makes a match. Publish its outcome once `tx` has committed."""
    principal, now = credentials.principal, database_time(tx)
    room = Room(
        id=match_id,
        creator=plan.creator,
        visibility=plan.visibility,
        invite=secrets.token_hex(16),
        watch=secrets.token_hex(16),
        # A release that does not know `deal_when` must not deal too soon.
        autostart=plan.autostart and not plan.deal_when,
        seed=secrets.token_bytes(32),
        created_at=now,
        deal_when=plan.deal_when,
        offered_by=principal.id if principal and plan.rematch_of else None,
    )
    commitment, count = shuffle.secret_of(room.seed, 0), len(plan.seats)
    created = seating.create(room.id, plan.game, count, plan.options, commitment, plan.rematch_of)
    saving.insert_match(tx, room, plan.game)
    state, records = MatchState(nudges=plan.nudges), (SeatRecord(),) * count
    draft = Draft(tx, LoadedMatch(room, state, created.match, records, {}, principal, now))
    draft.scribe.write(created)
    for number, seat in enumerate(plan.seats):
        draft.update_seat(number, kept_for=seat.kept_for)
        if seat.bot:
            draft.scribe.write(seating.seat_bot(draft.scribe.match, number, seat.bot))
        elif seat.player:
            rooms.sit(draft, number, seat.player)
    rooms.deal_if_ready(draft)
    return save(service, draft, credentials.idempotency_key)


def _id_for(key: IdempotencyKey) -> str:
    """So that a retry finds its first attempt on the same shard."""
    return hmac.digest(key.key.encode(), key.owner.encode(), "sha256")[:8].hex()
