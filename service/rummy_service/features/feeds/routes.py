"""An app's feed."""

from flask import Response

from rummy_core.moves import Json
from rummy_service.features.feeds import feed, items
from rummy_service.features.feeds.errors import CURSOR_EXPIRED
from rummy_service.features.feeds.schemas import FeedPage, FeedQuery
from rummy_service.platform.http.blueprint import ApiBlueprint
from rummy_service.platform.http.context import current_caller, current_service
from rummy_service.platform.http.responses import json_response, page

blueprint = ApiBlueprint("feed", "What has happened in an app's matches.")


@blueprint.operation(
    "GET /feed",
    "readFeed",
    token="app",
    query=FeedQuery,
    response=FeedPage,
    rate_limit="streams",
    errors=[CURSOR_EXPIRED],
)
def read_feed(query: Json) -> Response:
    """Read or wait for your app's feed

    What has happened in the app's pool, and in any match where its players sit or are invited. The
    order never changes and has no gap, and a match's items are in `seq` order. Each item is also
    sent as a webhook. A page stops short at 1 MiB, so read on until one is empty. Items are kept
    for 30 days unless the operator says otherwise; a cursor that would skip any is refused.
    """
    service, app = current_service(), current_caller()
    cursor = feed.Cursor.read(query["cursor"]) if "cursor" in query else None
    found, cursor = feed.poll(service, app, cursor, query["limit"], query["wait"])
    shown = items.page_for(service.db, app.id, found)
    return json_response(page(shown, feed.Cursor.at(found[len(shown) - 1]) if shown else cursor))
