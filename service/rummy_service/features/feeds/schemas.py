"""The feed's items, which are also the bodies of webhooks."""

from typing import Any, ClassVar

from marshmallow import fields

from rummy_core.moves import Json
from rummy_service.features.feeds.feed import CURSOR_PATTERN
from rummy_service.features.feeds.operating import TEST
from rummy_service.features.feeds.schedule import TIMEOUT_SECONDS
from rummy_service.matches.announcements import ENDED, INVITED, STARTED, TURN
from rummy_service.matches.api.schemas.matches import REASONS, RESIGNED_BY
from rummy_service.matches.draft import CANCELLED_BY
from rummy_service.platform.http import validate
from rummy_service.platform.http.field_errors import CURSOR
from rummy_service.platform.http.fields import (
    NULLABLE,
    OPTIONAL,
    Answer,
    Digits,
    Flag,
    Input,
    Many,
    Part,
    Text,
    Union,
    Wait,
    Whole,
    Word,
    about,
    default,
    moment,
    tag,
)

_IF_KNOWN = OPTIONAL | NULLABLE


class FeedQuery(Input):
    cursor = Text(
        "The `next` of the page before. With none, the feed starts at the oldest item kept.",
        validate=validate.Regexp(CURSOR_PATTERN, error=CURSOR()),
        **OPTIONAL,
    )
    limit = Digits("The most items to return.", range(1, 1001), **default(100))
    wait = Wait("If there is no item yet, wait up to this many seconds for one.")


class FeedPerson(Answer):
    id = Text("The player's id.")
    external_id = Text("Your id for them; null unless they are yours and not erased.", **NULLABLE)


class FeedPlayer(FeedPerson):
    seat = Whole("Their seat.")


class FeedData(Answer):
    match_id = Text("The match's id.")
    seq = Whole("The match's latest event at the time.")
    metadata = fields.Dict(
        fields.String(),
        fields.String(),
        required=True,
        metadata=about("What you gave the match, its queue or its tournament; otherwise empty."),
    )
    players = Many("The people whom it concerns.", FeedPlayer)


class FeedTurnData(FeedData):
    deadline = moment("When the clock will play for them, if there is one.", **NULLABLE)


class FeedEndingPlayer(FeedPlayer):
    resigned_by = Word("What resigned their seat.", RESIGNED_BY, **_IF_KNOWN)
    moved = Flag("Whether they made any move themselves, and not by the clock.", **OPTIONAL)


class FeedEndingData(FeedData):
    """The optional fields are missing only from an item that release 0.2.0 stored."""

    players = Many("Everybody seated, or still invited.", FeedEndingPlayer)
    winner = Whole("The seat that won.", **NULLABLE)
    reason = Word("Why it ended.", REASONS)
    scores = Many("By seat.", Whole("A score."))
    totals = Many("By seat, with any bonuses. Null unless `won`.", Whole("A total."), **_IF_KNOWN)
    counted = Flag("Whether it counts for ratings.", **OPTIONAL)
    queue = Text("The named queue in which it was paired.", **_IF_KNOWN)
    tournament_id = Text("The tournament that it is part of.", **_IF_KNOWN)
    cancelled_by = Word("Who cancelled it.", CANCELLED_BY, **_IF_KNOWN)


class FeedErasureData(Answer):
    player_id = Text("The `id` that their sign-in gave you. Your id for them is no longer kept.")


class FeedRestoreData(Answer):
    restored_to = moment("Whatever happened after this may have been lost.")


class WebhookTestData(Answer):
    app_id = Text("Your app's id.")


def _item(name: str, kind: str, data: type[Answer], description: str) -> type[Answer]:
    members = {
        "__doc__": description,
        "id": Text("The same in the feed and in every attempt at its webhook."),
        "type": tag(kind),
        "timestamp": moment("When it happened."),
        "data": Part(data),
    }
    return type(name, (Answer,), members)


class FeedItem(Union):
    """Later releases may add types, so skip those that you do not know."""

    type_schemas: ClassVar[dict[str, Any]] = {}  # type: ignore[misc]


class FeedPage(Answer):
    items = Many("Oldest first.", FeedItem)
    next = Text("Pass this as `cursor`, now or later. It is never null.")


WebhookTest = _item("WebhookTest", TEST, WebhookTestData, "The operator has sent a test")

_HEADERS = {
    "webhook-id": "The item's `id`. A webhook may arrive more than once.",
    "webhook-timestamp": "When this attempt was made, in seconds since 1970.",
    "webhook-signature": "One `v1,` signature for each secret in use, with spaces between.",
}


def _webhook(schema: type[Answer]) -> Json:
    name = schema.__name__
    content = {"application/json": {"schema": {"$ref": f"#/components/schemas/{name}"}}}
    operation = {
        "operationId": f"on{name.removesuffix('Item')}",
        "summary": schema.__doc__,
        "description": "Signed with HMAC-SHA256, as the Standard Webhooks specification has it.",
        "security": [],
        "parameters": [
            {
                "in": "header",
                "name": header,
                "required": True,
                "description": description,
                "schema": {"type": "string"},
            }
            for header, description in _HEADERS.items()
        ],
        "requestBody": {"required": True, "content": content},
        "responses": {
            "2XX": {"description": f"Received. Answer within {TIMEOUT_SECONDS} s."},
            "410": {"description": "Send no more webhooks."},
            "429": {"description": "Slow down, or wait for `Retry-After`."},
            "4XX": {"description": "A failure, as any other answer is, a redirect included."},
        },
    }
    return {"post": operation}


WEBHOOKS = {TEST: _webhook(WebhookTest)}
"""The OpenAPI document's `webhooks`."""


def declare(kind: str, data: type[Answer], description: str) -> None:
    """Adds a type of item to the spec: `match.turn` as `MatchTurnItem`, and as a webhook."""
    name = kind.title().replace(".", "") + "Item"
    FeedItem.type_schemas[kind] = schema = _item(name, kind, data, description)
    WEBHOOKS[kind] = _webhook(schema)


declare(INVITED, FeedData, "Seats are kept for these players")
declare(STARTED, FeedData, "The first hand has been dealt")
declare(TURN, FeedTurnData, "A person's turn has begun")
declare(ENDED, FeedEndingData, "A match has ended, or its room has closed")
