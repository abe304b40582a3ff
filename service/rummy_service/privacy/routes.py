"""A player's rights over their own data."""

from flask import Response

from rummy_service.http.blueprint import ApiBlueprint
from rummy_service.http.context import current_player, current_service
from rummy_service.http.responses import no_content
from rummy_service.privacy import erasure

blueprint = ApiBlueprint("privacy", tag="players")


@blueprint.operation("DELETE /players/me", "eraseMe", token="player", response=None, status=204)
def erase_me() -> Response:
    """Erase your name and token

    Logs name you by id alone, so they stay whole. You leave every room that has not started, your
    own are closed, and you resign every match in play.
    """
    erasure.erase(current_service(), current_player().id)
    return no_content()
