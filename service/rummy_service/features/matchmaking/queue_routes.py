"""An app's named queues."""

import re

from flask import Response

from rummy_core.moves import Json
from rummy_core.refusals import INVALID_OPTIONS
from rummy_service.accounts.pools import pool_of
from rummy_service.features.matchmaking import queues
from rummy_service.features.matchmaking.errors import TOO_MANY_QUEUES
from rummy_service.features.matchmaking.schemas import (
    NOT_A_QUEUE_NAME,
    QUEUE_NAME,
    NewQueue,
    Queue,
    QueuePage,
)
from rummy_service.features.matchmaking.views import queue_view
from rummy_service.platform.errors import INVALID_REQUEST, NOT_FOUND
from rummy_service.platform.http.blueprint import ApiBlueprint
from rummy_service.platform.http.context import current_caller, current_service
from rummy_service.platform.http.paging import PageQuery
from rummy_service.platform.http.parser import InvalidFields
from rummy_service.platform.http.paths import PathParameter
from rummy_service.platform.http.responses import json_response, no_content, page


def _name(text: str) -> str:
    if not re.fullmatch(QUEUE_NAME, name := text.strip()):
        raise InvalidFields([("name", NOT_A_QUEUE_NAME())])
    return name.lower()


_NAME = PathParameter(
    "name",
    "The queue's name, in any letter case.",
    {"type": "string", "pattern": QUEUE_NAME},
    _name,
    [INVALID_REQUEST, NOT_FOUND],
)

blueprint = ApiBlueprint("queues", tag="tickets", paths=[_NAME])


@blueprint.operation(
    "PUT /queues/<name>",
    "putQueue",
    token="app",
    body=NewQueue,
    response=Queue,
    errors=[INVALID_OPTIONS, TOO_MANY_QUEUES],
)
def put_queue(name: str, body: Json) -> Response:
    """Create or replace a queue

    Any change cancels the tickets that wait in it, since they were for other terms or another
    stake. Sending the same again changes nothing.
    """
    app = current_caller()
    return json_response(queue_view(queues.define(current_service().db, app.id, name, **body), app))


@blueprint.operation(
    "GET /queues", "listQueues", token="player_or_app", query=PageQuery, response=QueuePage
)
def list_queues(query: Json) -> Response:
    """List your app's queues"""
    caller, skip, limit = current_caller(), int(query.get("cursor", 0)), query["limit"]
    found = queues.of_pool(current_service().db, pool_of(caller), skip, limit + 1)
    cursor = skip + limit if len(found) > limit else None
    return json_response(page([queue_view(each, caller) for each in found[:limit]], cursor))


@blueprint.operation("DELETE /queues/<name>", "deleteQueue", token="app", response=None, status=204)
def delete_queue(name: str) -> Response:
    """Delete a queue

    The tickets that wait in it are cancelled. Its matches play on.
    """
    queues.delete(current_service().db, current_caller().id, name)
    return no_content()
