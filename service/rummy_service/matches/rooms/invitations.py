"""Who may name whom for a match, and who may sit down with whom."""

from collections import Counter
from collections.abc import Collection

from sqlalchemy import Connection

from rummy_core.refusals import INVALID_DEAL
from rummy_core.shuffle import SHUFFLED
from rummy_service.accounts import blocks, players, queries
from rummy_service.accounts.errors import BLOCKED, NOT_YOUR_PLAYER, player_not_found
from rummy_service.accounts.pools import pool_of
from rummy_service.matches.errors import TOO_MANY_OFFERS
from rummy_service.matches.loaded import LoadedMatch
from rummy_service.matches.store import listing
from rummy_service.platform.db.database import Reader
from rummy_service.platform.identity import APP, Principal

MOST_TO_ONE, MOST_RECEIVED = 5, 50
_REMEMBERED_MS = 3600_000
"""An offer that was closed with no answer counts this long, or it could be made without end."""

ONLY_BOTS = INVALID_DEAL.template(
    "only_bots", "A player can choose the deal only at a table of bots."
)
_ENOUGH = TOO_MANY_OFFERS.template(
    "to_one", "Player {player:text} has not taken up your last {most} offers. Try again in an hour."
)
_SWAMPED = TOO_MANY_OFFERS.template(
    "received", "Player {player:text} has {most} offers waiting already."
)
_CHALLENGE = BLOCKED.template(
    "challenge", "You cannot ask this player to play: one of you has blocked the other."
)
_ROOM = BLOCKED.template("room", "There is a block between you and a player in this room.")
_OTHER_APP = NOT_YOUR_PLAYER.template(
    "other_app", "Player {player:text} is not one of this app's players."
)


def check_named(tx: Connection, caller: Principal, named: Collection[str]) -> None:
    """An app names its own players, whatever their blocks, so that a tournament can be drawn."""
    for player in players.hold(tx, named):
        if player.pool != pool_of(caller):
            raise (
                _OTHER_APP(player=player.id) if caller.role == APP else player_not_found(player.id)
            )


def open_offers(tx: Connection, player: str, to: Collection[str]) -> set[str]:
    """The ids of this player's open offers to any of these. Their offers now go one at a time."""
    queries.lock_player(tx, player, lightly=True)
    return {each.match_id for each in listing.offers(tx, to, 0) if each.by == player}


def check_offer(tx: Connection, player: str, to: Collection[str]) -> None:
    """For a challenge or a rematch."""
    if blocks.with_player(tx, player, to):
        raise _CHALLENGE()
    others = set(to) - {player}
    offers = listing.offers(tx, others, _REMEMBERED_MS)
    offers += listing.freed_offers(tx, player, others, _REMEMBERED_MS)
    for other, count in Counter(each.to for each in offers if each.by == player).items():
        if count >= MOST_TO_ONE:
            raise _ENOUGH(player=other, most=MOST_TO_ONE)
    for other, count in Counter(each.to for each in offers if each.is_open).items():
        if count >= MOST_RECEIVED:
            raise _SWAMPED(player=other, most=MOST_RECEIVED)


def is_drawn(loaded: LoadedMatch, player: str) -> bool:
    """Whether an app or a tournament has put them here, which no block overrules."""
    return (
        loaded.room.owner.kind in ("app", "tournament") and loaded.seat_kept_for(player) is not None
    )


def check_welcome(db: Reader, loaded: LoadedMatch, player: str) -> None:
    """A stranger gives way to all who are expected, and a named player to those who are there."""
    if loaded.match.deal != SHUFFLED and loaded.room.owner.player not in (None, player):
        raise ONLY_BOTS()
    is_named = loaded.seat_kept_for(player) is not None
    others = loaded.members - loaded.offered if is_named else loaded.members
    if not is_drawn(loaded, player) and blocks.with_player(db, player, others):
        raise _ROOM()
