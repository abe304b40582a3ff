"""Offering and accepting a rematch."""

from rummy_service.accounts import apps, blocks
from rummy_service.accounts.errors import player_not_found
from rummy_service.accounts.pools import GUESTS
from rummy_service.matches import bots, nudges
from rummy_service.matches.draft import Draft
from rummy_service.matches.errors import MATCH_NOT_OVER
from rummy_service.matches.loaded import LoadedMatch
from rummy_service.matches.move_path import Committed, change, idempotent, publish, save
from rummy_service.matches.owners import Owner
from rummy_service.matches.permissions import Permission
from rummy_service.matches.rooms import actions, invitations
from rummy_service.matches.rooms.creation import Plan, SeatPlan, create_match
from rummy_service.matches.store import packing
from rummy_service.matches.store.loading import load_match
from rummy_service.platform.db.database import Reader
from rummy_service.platform.identity import Credentials, Principal, new_id, require_player
from rummy_service.service import Service

_REMATCH = MATCH_NOT_OVER.template(
    "rematch", "A rematch can be asked for once this match has ended."
)


def rematch(service: Service, credentials: Credentials, match_id: str) -> Committed:
    """The first to ask opens the room; the old match's lock makes it the only one."""
    caller = require_player(credentials.principal)

    def act() -> Committed:
        with service.db.transaction() as tx:
            old = load_match(tx, credentials, match_id, Permission.MEMBER, lock=True)
            if old.match.reason is None:
                raise _REMATCH()
            if old.room.rematch is None:
                apps.check_unmanaged(tx, caller)
                plan = _same_again(tx, old, caller)
                invitations.check_offer(
                    tx, caller.id, [s.kept_for for s in plan.seats if s.kept_for]
                )
                offer = create_match(service, tx, credentials, plan, new_id())
                link = Draft(tx, old)
                link.room = old.room._replace(rematch=offer.loaded.room.id)
                linked = save(service, link, None)
                packing.queue_again(tx, match_id)
        if old.room.rematch is not None:
            return change(service, credentials, old.room.rematch, Permission.TAKE_PART, _accept)
        publish(service, offer)
        publish(service, linked)
        return offer

    return bots.with_replies(service, idempotent(service, credentials, act))


def _same_again(db: Reader, old: LoadedMatch, caller: Principal) -> Plan:
    """The seat of a player who has since been erased or banned is left open.

    So is that of a player in another pool, unless the two have just played in a private room.
    """
    room, match, seats, gone = old.room, old.match, [], []
    are_friends = room.owner.player and room.visibility == "private" and match.deals

    def may_ask(player: str) -> bool:
        person = old.people[player]
        return person.is_active and bool(are_friends or person.app_id == caller.app_id)

    for seat, record in zip(match.seats, old.seats, strict=True):
        # A bot that only stood in for a player who resigned does not come back.
        if not (person := seat.player or record.kept_for):
            seats.append(SeatPlan(bot=seat.bot))
        elif may_ask(person):
            seats.append(SeatPlan(player=person if person == caller.id else None, kept_for=person))
        else:
            seats.append(SeatPlan())
            gone.append(person)
    if gone and all(seat.kept_for in (None, caller.id) for seat in seats):
        raise player_not_found(gone[0])
    # An app did not ask for this match, and must not take it for one of its own.
    owner = room.owner.player
    # A creator with no seat gets no offer, so a block is their only way to refuse.
    if not (owner and may_ask(owner)) or blocks.with_player(db, caller.id, [owner]):
        owner = caller.id
    return Plan(
        Owner("player", owner),
        old.people[owner].app_id or GUESTS,
        match.game.name,
        match.options,
        seats,
        room.visibility,
        room.autostart,
        # A stranger who offers and then goes would otherwise be dealt in, and lose on time.
        room.deal_when if room.owner.member else "present",
        rematch_of=room.id,
        nudges=nudges.for_rematch(old),
    )


def _accept(draft: Draft) -> None:
    loaded, player = draft.before, draft.before.caller
    if player is None or loaded.match.status != "waiting" or loaded.seat is not None:
        return
    has_declined = any(seat.declined_by == player for seat in loaded.seats)
    if loaded.seat_kept_for(player) is not None or has_declined:
        actions.seat_player(draft, player)
