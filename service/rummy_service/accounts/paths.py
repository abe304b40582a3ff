"""The parts of a path that name a player or a device."""

from rummy_service.accounts.errors import PLAYER_NOT_FOUND, TOKEN_NOT_FOUND
from rummy_service.platform.http.paths import id_in_path

PLAYER_PATHS = (
    id_in_path("player_id", "The player's id.", PLAYER_NOT_FOUND),
    id_in_path("token_id", "The `id` in the list of the player's tokens.", TOKEN_NOT_FOUND),
)
