"""The answer that most routes of a match give."""

from flask import Response

from rummy_service.matches.api.views import match_view
from rummy_service.matches.loaded import LoadedMatch
from rummy_service.matches.move_path import Committed
from rummy_service.platform.http.context import current_service, receipt_for
from rummy_service.platform.http.responses import json_response
from rummy_service.service import Service


def signing_service() -> Service:
    """Records the signing key before a change, so that none commits without a receipt."""
    service = current_service()
    service.keyring.key()
    return service


def match_response(loaded: LoadedMatch) -> Response:
    return json_response(match_view(loaded, current_service().settings), seq=loaded.match.seq)


def change_response(outcome: Committed, status: int = 200, entropy: str | None = None) -> Response:
    """The match and a receipt. `entropy` is what the request set the caller's to, if it did."""
    loaded = outcome.loaded
    receipt = receipt_for(loaded.match) | {"holder": loaded.caller}
    if entropy is not None and loaded.seat is not None:
        receipt["entropy"] = entropy
    headers = {"Location": f"/v1/matches/{loaded.room.id}"} if status == 201 else None
    view = match_view(loaded, current_service().settings) | {"receipt": receipt}
    return json_response(view, status, seq=loaded.match.seq, headers=headers)
