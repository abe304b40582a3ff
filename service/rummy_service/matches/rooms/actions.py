"""What players do to a room: sit down, leave, add bots and entropy, start, and end it."""

from collections.abc import Collection

from rummy_core import referee, seating
from rummy_core.refusals import HAS_A_SEAT, MATCH_FULL
from rummy_service.matches import bots
from rummy_service.matches.clocks import schedule
from rummy_service.matches.draft import Draft
from rummy_service.matches.errors import NOT_YOUR_SEAT, REMOVED, SEAT_NOT_FOUND
from rummy_service.matches.loaded import LoadedMatch
from rummy_service.matches.move_path import Committed, Decide, change, check_fresh, idempotent
from rummy_service.matches.permissions import Permission, is_host, key_matches, own_seat
from rummy_service.matches.rooms import invitations
from rummy_service.platform.identity import APP, Credentials, require_player
from rummy_service.service import Service

_EVERY_SEAT = MATCH_FULL.template("every_seat", "Every seat is taken, or kept for another player.")
_NO_SEAT = SEAT_NOT_FOUND.template("no_seat", "The seats are 0 to {last}, not {number}.")
_OTHER_PLAYER = NOT_YOUR_SEAT.template(
    "other_player", "Seat {number} is another player's to leave."
)
_BOT = NOT_YOUR_SEAT.template("bot", "Seat {number} is not yours; the creator removes bots.")
_BY_CREATOR = REMOVED.template(
    "by_creator", "The creator removed you from this room; you need an invite."
)
_APP = NOT_YOUR_SEAT.template("app", "Only the app frees seat {number}; resign to decline it.")
_FIXED = NOT_YOUR_SEAT.template(
    "fixed", "Seat {number} cannot be freed in a paired or rated room; resign to decline it."
)


def join(
    service: Service, credentials: Credentials, match_id: str, entropy: str | None
) -> Committed:
    player = require_player(credentials.principal).id

    def decide(draft: Draft) -> None:
        was_removed = any(seat.removed == player for seat in draft.seats)
        if was_removed and not key_matches(credentials.invite, draft.room.invite):
            raise _BY_CREATOR()
        seat_player(draft, player, entropy)

    return _act(service, credentials, match_id, Permission.JOIN, decide)


def add_bot(service: Service, credentials: Credentials, match_id: str, level: str) -> Committed:
    def decide(draft: Draft) -> None:
        draft.scribe.write(seating.seat_bot(draft.before.match, _open_seat(draft.before), level))
        deal_if_ready(draft)

    return _act(service, credentials, match_id, Permission.HOST, decide)


def empty_seat(
    service: Service,
    credentials: Credentials,
    match_id: str,
    number: int,
    if_match: Collection[str] | None,
) -> Committed:
    def decide(draft: Draft) -> None:
        loaded = draft.before
        if number >= len(loaded.seats):
            raise _NO_SEAT(last=len(loaded.seats) - 1, number=number)
        check_fresh(loaded, if_match)
        _check_may_empty(loaded, number)
        seat, kept_for = loaded.match.seats[number], loaded.seats[number].kept_for
        seating.check_waiting(loaded.match)
        if not (seat.empty and kept_for):
            vacate(draft, number)
        # Whoever only gets up may sit down again, so their seat stays kept.
        if seat.player != loaded.caller:
            if kept_for:
                draft.update_seat(number, kept_for=None, declined_by=kept_for)
            if (removed := seat.player or kept_for) not in (None, loaded.caller):
                draft.update_seat(number, removed=removed)

    return _act(service, credentials, match_id, Permission.TAKE_PART, decide)


def add_entropy(
    service: Service, credentials: Credentials, match_id: str, entropy: str
) -> Committed:
    def decide(draft: Draft) -> None:
        match, seat = draft.before.match, own_seat(draft.before)
        seating.check_waiting(match)
        # A PUT that is repeated adds nothing to the log.
        if match.seats[seat].entropy != entropy:
            draft.scribe.write(seating.add_entropy(match, seat, entropy))
        _note_presence(draft, seat)
        deal_if_ready(draft)

    return _act(service, credentials, match_id, Permission.SEAT, decide)


def mark_present(service: Service, credentials: Credentials, match_id: str) -> Committed:
    def decide(draft: Draft) -> None:
        if draft.before.match.status == "waiting":
            _note_presence(draft, own_seat(draft.before))
            deal_if_ready(draft)

    return _act(service, credentials, match_id, Permission.SEAT, decide)


def start(service: Service, credentials: Credentials, match_id: str) -> Committed:
    return _act(service, credentials, match_id, Permission.HOST, lambda draft: draft.scribe.start())


def resign(
    service: Service, credentials: Credentials, match_id: str, if_match: Collection[str] | None
) -> Committed:
    """Before the deal, a creator closes the room, and a player who was asked to play declines."""

    def decide(draft: Draft) -> None:
        loaded, match = draft.before, draft.before.match
        check_fresh(loaded, if_match)
        is_named = loaded.seat_kept_for(loaded.caller) is not None
        was_asked = is_named or (match.rematch_of and loaded.is_member)
        if loaded.is_creator and schedule.bots_only(match):
            _cancel(draft)
        elif match.deals or not (loaded.is_creator or was_asked):
            draft.scribe.write(referee.resign(match, own_seat(loaded), "player"))
        else:
            decline(draft, loaded.caller)

    return _act(service, credentials, match_id, Permission.TAKE_PART, decide)


def cancel_own(service: Service, credentials: Credentials, match_id: str) -> Committed:
    return _act(service, credentials, match_id, Permission.OWNER, _cancel)


def decline(draft: Draft, player: str | None) -> None:
    _cancel(draft)
    if (kept := draft.before.seat_kept_for(player)) is not None:
        draft.update_seat(kept, declined_by=player)


def seat_player(draft: Draft, player: str, entropy: str | None = None) -> None:
    """In the seat that is kept for them, or else in the lowest that is open."""
    loaded = draft.before
    if (held := loaded.match.seat_of(player)) is not None:
        raise HAS_A_SEAT(number=held)
    number = loaded.seat_kept_for(player)
    number = _open_seat(loaded) if number is None else number
    invitations.check_welcome(draft.tx, loaded, player)
    sit(draft, number, player)
    if entropy is not None:
        draft.scribe.write(seating.add_entropy(draft.scribe.match, number, entropy))
    deal_if_ready(draft)


def sit(draft: Draft, number: int, player: str) -> None:
    draft.scribe.write(seating.seat_player(draft.scribe.match, number, player))
    _note_presence(draft, number)
    for other, record in enumerate(draft.seats):
        if record.declined_by == player:
            draft.update_seat(other, declined_by=None)
    if player == draft.room.owner.player and draft.room.creator_left:
        draft.room = draft.room._replace(creator_left=False)


def vacate(draft: Draft, number: int) -> None:
    match = draft.scribe.match
    draft.scribe.write(seating.leave(match, number))
    draft.update_seat(number, seen_at=None)
    if match.seats[number].player == draft.room.owner.member:
        draft.room = draft.room._replace(creator_left=True)


def deal_if_ready(draft: Draft) -> None:
    loaded = draft.after
    if loaded.match.full and (
        not loaded.awaited() if loaded.room.deal_when else loaded.room.autostart
    ):
        draft.scribe.start()


def _cancel(draft: Draft) -> None:
    caller = draft.before.principal
    draft.cancel("app" if caller and caller.role == APP else "player")


def _note_presence(draft: Draft, number: int) -> None:
    if draft.room.deal_when == "present":
        draft.update_seat(number, seen_at=draft.before.now)


def _check_may_empty(loaded: LoadedMatch, number: int) -> None:
    seats = loaded.match.seats
    # Otherwise a stranger or a bot could take the seat.
    if (not loaded.room.owner.member or loaded.room.rated) and number != loaded.seat:
        raise _FIXED(number=number)
    if loaded.is_creator or number == loaded.seat:
        return
    if number == loaded.seat_kept_for(loaded.caller):
        # Otherwise a player could hand their place in a tournament to anybody.
        if loaded.room.owner.app:
            raise _APP(number=number)
        return
    if seats[number].player is not None:
        raise _OTHER_PLAYER(number=number)
    if not is_host(loaded):
        raise _BOT(number=number)


def _open_seat(loaded: LoadedMatch) -> int:
    seating.check_unfinished(loaded.match)
    if open_seats := loaded.open_seats():
        return open_seats[0]
    raise _EVERY_SEAT()


def _act(
    service: Service, credentials: Credentials, match_id: str, needed: Permission, decide: Decide
) -> Committed:
    def act() -> Committed:
        return change(service, credentials, match_id, needed, decide)

    return bots.with_replies(service, idempotent(service, credentials, act, match_id))
