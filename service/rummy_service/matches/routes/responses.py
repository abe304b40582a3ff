"""The answer that most routes of a match give."""

from flask import Response

from rummy_service.http.context import current_service
from rummy_service.http.responses import json_response
from rummy_service.matches.loaded import LoadedMatch
from rummy_service.matches.views import match_view


def match_response(loaded: LoadedMatch, status: int = 200) -> Response:
    headers = {"Location": f"/v1/matches/{loaded.room.id}"} if status == 201 else None
    view = match_view(loaded, current_service().settings)
    return json_response(view, status, seq=loaded.match.seq, headers=headers)
