"""Taking a player out of matches that they will never play, so that nobody waits for them."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain

from rummy_core import referee
from rummy_service.accounts.pools import GUESTS
from rummy_service.matches.draft import Draft
from rummy_service.matches.move_path import Decide, change
from rummy_service.matches.permissions import Permission
from rummy_service.matches.rooms import actions, invitations
from rummy_service.matches.store import listing, saving
from rummy_service.matches.store.quarantine import Quarantined
from rummy_service.matches.store.records import Room
from rummy_service.platform.identity import SYSTEM
from rummy_service.service import Service

_PAGE = 100


def erase(service: Service, player: str) -> None:
    # Not through the move path, which a match in quarantine refuses.
    for room in _rooms(service, player):
        if room.owner.player == player and room.metadata is not None:
            with service.db.transaction() as tx:
                saving.update_room(tx, room, room._replace(metadata=None))
    leave_all(service, player)


def leave_all(service: Service, player: str) -> None:
    _change_each(service, player, ("waiting", "playing"), partial(take_out, player))


def leave_guests_rooms(service: Service, player: str) -> None:
    """An adopted guest keeps a private room, and leaves those where they would meet strangers."""

    def meets_strangers(room: Room) -> bool:
        return room.pool == GUESTS and (room.visibility == "public" or not room.owner.member)

    _change_each(service, player, ("waiting",), partial(_leave_room, player), meets_strangers)


def separate(service: Service, player: str, blocked: str) -> None:
    """Parts them in every room. The host stays, and an offer between them is closed."""

    def decide(draft: Draft) -> None:
        loaded = draft.before
        is_drawn = all(invitations.is_drawn(loaded, each) for each in (player, blocked))
        if loaded.match.status != "waiting" or blocked not in loaded.members or is_drawn:
            return
        stays = loaded.room.host == player or invitations.is_drawn(loaded, player)
        if loaded.seat_kept_for(player) is not None and not stays:
            actions.decline(draft, player)
        else:
            _leave_room(blocked if stays else player, draft)

    _change_each(service, player, ("waiting",), decide)


def take_out(player: str, draft: Draft) -> None:
    """They leave the room, or resign their seat."""
    match = draft.scribe.match
    if match.status == "playing":
        if (seat := match.seat_of(player)) is not None and match.seats[seat].has_person:
            draft.scribe.write(referee.resign(match, seat, "player"))
    else:
        _leave_room(player, draft)


def _leave_room(player: str, draft: Draft) -> None:
    match = draft.scribe.match
    if match.status != "waiting":
        return
    if player == draft.room.owner.player or draft.after.seat_kept_for(player) is not None:
        draft.cancel("player")
    elif (seat := match.seat_of(player)) is not None:
        actions.vacate(draft, seat)


def _rooms(service: Service, player: str, status: tuple[str, ...] = ()) -> Iterator[Room]:
    pages = listing.pages(service.db, listing.Filters(player, status=status), _PAGE)
    return (stored.room for stored in chain.from_iterable(pages))


def _change_each(
    service: Service,
    player: str,
    status: tuple[str, ...],
    decide: Decide,
    only: Callable[[Room], bool] = lambda _: True,
) -> None:
    for room in filter(only, _rooms(service, player, status)):
        # `repair.rebuild` catches up with what a match has missed in quarantine.
        with suppress(Quarantined):
            change(service, SYSTEM, room.id, Permission.SYSTEM, decide)
