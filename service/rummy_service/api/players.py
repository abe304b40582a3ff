"""Guests: making one, and looking after one's own name and token."""

from rummy_core.moves import Json
from rummy_service.api.answers import Reply, answer, event_stream, no_content
from rummy_service.api.asking import current_service, reader
from rummy_service.api.resource import Resource
from rummy_service.api.schemas.players import NewPlayer, Player, PlayerChanges, PlayerWithToken
from rummy_service.live.streams import player_stream
from rummy_service.play import callers, rooms
from rummy_service.storage import players

blueprint = Resource("players", "Guests, who need no sign-up.")


@blueprint.operation(
    "POST /players",
    "createPlayer",
    token="none",
    body=NewPlayer,
    answers=PlayerWithToken,
    status=201,
)
def create_player(body: Json) -> Reply:
    """Make a guest

    Keep the token: only its hash is stored. A retry just makes another guest.
    """
    player, name, token = callers.add_guest(current_service().db, body.get("name"))
    return answer({"id": player, "name": name, "token": token}, 201)


@blueprint.operation("GET /players/me", "getMe", token="player", answers=Player)
def get_me() -> Reply:
    """Read your own id and name"""
    return answer(_player(_me()))


@blueprint.operation(
    "PATCH /players/me", "renameMe", token="player", body=PlayerChanges, answers=Player
)
def rename_me(body: Json) -> Reply:
    """Change your name"""
    me = callers.rename_self(current_service().db, reader(), body["name"])
    return answer({"id": me, "name": body["name"]})


@blueprint.operation("DELETE /players/me", "eraseMe", token="player", answers=None, status=204)
def erase_me() -> Reply:
    """Erase your name and token

    Logs name you by id alone, so they stay whole. You leave every room that has not started, and
    your own are closed. A match in play goes on until its clock resigns you.
    """
    service, me = current_service(), _me()
    rooms.withdraw(service, me)
    callers.revoke(service.db, me, erase_name=True)
    return no_content()


@blueprint.operation(
    "POST /players/me/token", "rotateToken", token="player", answers=PlayerWithToken, status=201
)
def rotate_token() -> Reply:
    """Get a new token

    The old one lasts until the new one is first used. If the answer is lost, ask again: that
    replaces the new token that was never used.
    """
    me = _player(_me())
    return answer(me | {"token": callers.rotate_token(current_service().db, reader())}, 201)


@blueprint.operation(
    "GET /players/me/events",
    "followMyMatches",
    token="player",
    answers=None,
    responses={200: {"content": {"text/event-stream": {"schema": {"type": "string"}}}}},
)
def follow_my_matches() -> Reply:
    """Hear when any of your matches wants you

    A stream of server-sent events. Each unnamed message is a `Nudge`: a match of yours has started,
    ended, come to your turn, offers a rematch, or is ready for you to start. Messages named
    `heartbeat` keep it open. It does not resume: once connected, list your matches.
    """
    service = current_service()
    return event_stream(player_stream(service, _me(), players.now(service.db)))


def _me() -> str:
    return callers.player_of(callers.identify(current_service().db, reader()))


def _player(player: str) -> Json:
    return {"id": player, "name": players.names(current_service().db, [player]).get(player)}
