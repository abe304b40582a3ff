"""The ways to get a player's token: as a new guest, from the player's app, or by a code."""

from typing import NamedTuple

from sqlalchemy import Connection

from rummy_service.accounts import (
    bans,
    changes,
    devices,
    link_codes,
    players,
    queries,
    recovery_codes,
    tokens,
)
from rummy_service.accounts.errors import (
    EXTERNAL_ID_TAKEN,
    INVALID_GUEST_TOKEN,
    NOT_A_GUEST,
)
from rummy_service.accounts.queries import PlayerRow
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.errors import Duplicate
from rummy_service.platform.identity import PLAYER, hash_token, new_id
from rummy_service.platform.jobs.outbox import Job

_NOT_WORKING = INVALID_GUEST_TOKEN.template(
    "not_working", "`guest_token` is no player's working token."
)
_HAS_APP = NOT_A_GUEST.template("has_app", "That player belongs to an app already.")
_NEVER_MERGED = EXTERNAL_ID_TAKEN.template(
    "never_merged",
    "Another player has that `external_id`, and players are never merged. Sign in without "
    "`guest_token`.",
)
_OTHER_KIND = EXTERNAL_ID_TAKEN.template(
    "other_kind",
    "A player is a person or a program for good. Give the other another `external_id`.",
)


class Labels(NamedTuple):
    name: str | None = None
    """The player's name from now on."""
    device: str | None = None


class SignedIn(NamedTuple):
    player: PlayerRow
    token: str
    is_new: bool
    adoption: Job | None = None


def as_guest(db: Database, labels: Labels) -> SignedIn:
    with db.transaction() as tx:
        return _add_player(tx, labels)


def by_link_code(db: Database, code: str, key: str | None, labels: Labels) -> SignedIn:
    with db.transaction() as tx:
        device = new_id()
        return _add_device(
            tx, players.get(tx, link_codes.redeem(tx, code, key, device)), labels, device
        )


def by_recovery_code(db: Database, code: str, labels: Labels) -> SignedIn:
    with db.transaction() as tx:
        return _add_device(tx, players.get(tx, recovery_codes.redeem(tx, code)), labels)


def by_app(
    db: Database,
    app: str,
    external_id: str,
    guest_token: str | None,
    program: bool | None,
    labels: Labels,
) -> SignedIn:
    def attempt() -> SignedIn:
        with db.transaction() as tx:
            found = queries.find_external(tx, app, external_id, lock=True)
            if found is None:
                bans.check_not_banned_before_erasure(tx, app, external_id)
            if guest_token is not None:
                found = _adopt(tx, app, external_id, guest_token)
            if found is None:
                return _add_player(tx, labels, app_id=app, external_id=external_id, program=program)
            if program not in (None, bool(found.program)):
                raise _OTHER_KIND()
            adoption = None if guest_token is None else changes.queue(tx, found.id, changes.ADOPTED)
            return _add_device(tx, found, labels)._replace(adoption=adoption)

    try:
        return attempt()
    except Duplicate:
        # Another request has just taken the id, and this time its player is found.
        return attempt()


def _adopt(tx: Connection, app: str, external_id: str, guest_token: str) -> PlayerRow:
    token_hash = hash_token(guest_token.strip())
    if token := queries.find_token(tx, token_hash):
        queries.lock_player(tx, token.holder)
    # Read again under the lock, since the token may have been revoked meanwhile.
    if not (token and token.role == PLAYER and queries.find_token(tx, token_hash)):
        raise _NOT_WORKING()
    guest = players.get(tx, token.holder)
    if (guest.app_id, guest.external_id) == (app, external_id):
        return guest
    if guest.app_id is not None:
        raise _HAS_APP()
    if queries.find_external(tx, app, external_id):
        raise _NEVER_MERGED()
    queries.set_app(tx, guest.id, app, external_id)
    # From now on the app says who signs in, and under what name.
    queries.delete_codes(tx, guest.id)
    return guest


def _add_player(tx: Connection, labels: Labels, **of_an_app: object) -> SignedIn:
    player = new_id()
    name = labels.name or f"{'Player' if of_an_app else 'Guest'} {player[:4].upper()}"
    queries.add_player(tx, player, name, **of_an_app)
    return SignedIn(
        players.get(tx, player), tokens.issue(tx, player, PLAYER, label=labels.device), True
    )


def _add_device(tx: Connection, player: PlayerRow, labels: Labels, device: str = "") -> SignedIn:
    bans.check_not_banned(player)
    if labels.name:
        queries.rename(tx, player.id, labels.name)
    token = devices.add(tx, player.id, labels.device, device)
    return SignedIn(player._replace(name=labels.name or player.name), token, False)
