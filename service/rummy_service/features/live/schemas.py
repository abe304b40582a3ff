"""Long polls, streams and emotes."""

from rummy_service.features.live.emotes import EMOTES
from rummy_service.matches.api.schemas.events import Event
from rummy_service.matches.api.schemas.hands import Hand
from rummy_service.matches.api.schemas.matches import Match
from rummy_service.platform.http import validate
from rummy_service.platform.http.field_errors import CURSOR
from rummy_service.platform.http.fields import (
    MOST_SEQ,
    OPTIONAL,
    Answer,
    Body,
    Digits,
    Input,
    Many,
    Part,
    Switch,
    Text,
    Wait,
    Whole,
    Word,
    default,
    moment,
)
from rummy_service.platform.http.paging import Page, WatchedPageQuery


class EventsQuery(WatchedPageQuery):
    after = Digits("Only events with a higher `seq`.", range(MOST_SEQ), **default(0))
    wait = Wait("If there is no such event yet, wait up to this many seconds for one.")
    view = Switch("Add `match`, `hand` and `hands`, for up to 100 events.", **default(False))
    emotes = Switch("Add the players' emotes. One ends a wait.", **default(False))
    emote_cursor = Text(
        "With `emotes`: that of the answer before. With none, emotes start from now.",
        validate=validate.Regexp(r"^[0-9]{1,15}$", error=CURSOR()),
        **OPTIONAL,
    )


class NewEmote(Body):
    emote = Word("What to say. Each client has its own words or pictures for these.", EMOTES)


class SentEmote(Answer):
    id = Text("Unique in its match.")
    at = moment("When it was sent.")
    seat = Whole("The sender's seat.")
    player = Text("The sender's id.")
    emote = Word("What they said.", EMOTES)


class EventPage(Page):
    items = Many("In order.", Event)
    match = Part(Match, **OPTIONAL)
    hand = Part(Hand, **OPTIONAL)
    hands = Many(
        "With `view`: the caller's view after each of `items` from the first deal on. "
        "A view's `seq` names its event.",
        Hand,
        **OPTIONAL,
    )
    emotes = Many("With `emotes`: oldest first.", SentEmote, **OPTIONAL)
    emote_cursor = Text("With `emotes`: pass it on, to miss none between polls.", **OPTIONAL)


class NudgesQuery(Input):
    all = Switch(
        "Also send `changed` for every other change to a match of yours.", **default(False)
    )


class Nudge(Answer):
    match_id = Text("The match to read again.")
    seq = Whole("Its latest event at the time.")
    reason = Word(
        "Why it wants you.", ["started", "turn", "ended", "invited", "rematch", "ready", "changed"]
    )
