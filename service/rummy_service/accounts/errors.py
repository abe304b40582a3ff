"""The error codes of players, apps, devices and blocks."""

from rummy_core.refusals import Refusal
from rummy_service.platform.errors import error_code

NOT_YOUR_PLAYER = error_code(403, "not_your_player", "Not your player")
GUESTS_OFF = error_code(403, "guests_off", "Guests are switched off")
PLAYER_REVOKED = error_code(403, "player_revoked", "The player has been revoked")
BLOCKED = error_code(403, "blocked", "Blocked")
PLAYER_NOT_FOUND = error_code(404, "player_not_found", "No such player")
TOKEN_NOT_FOUND = error_code(404, "token_not_found", "No such token")
EXTERNAL_ID_TAKEN = error_code(409, "external_id_taken", "The external id is another player's")
NOT_A_GUEST = error_code(409, "not_a_guest", "Not a guest")
TOO_MANY_BLOCKS = error_code(409, "too_many_blocks", "Too many blocks")
INVALID_GUEST_TOKEN = error_code(422, "invalid_guest_token", "Invalid guest token")
INVALID_LINK_CODE = error_code(422, "invalid_link_code", "Invalid link code")
INVALID_RECOVERY_CODE = error_code(422, "invalid_recovery_code", "Invalid recovery code")
LAST_WAY_IN = error_code(409, "last_way_in", "The guest's last way in")
MANAGED_BY_APP = error_code(403, "managed_by_app", "Only the app's backend can do that")
CANNOT_BLOCK_SELF = error_code(422, "cannot_block_self", "You cannot block yourself")
_NO_PLAYER = PLAYER_NOT_FOUND.template("id", "There is no player {player:text}.")
_NO_TOKEN = TOKEN_NOT_FOUND.template("id", "The player has no token with that id.")


def player_not_found(player: str) -> Refusal:
    return _NO_PLAYER(player=player)


def token_not_found() -> Refusal:
    return _NO_TOKEN()
