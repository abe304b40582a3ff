"""Long polls and streams."""

from rummy_service.matches.api.schemas.events import Event
from rummy_service.matches.api.schemas.hands import Hand
from rummy_service.matches.api.schemas.matches import Match
from rummy_service.platform.http.fields import (
    MOST_SEQ,
    OPTIONAL,
    Answer,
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
)
from rummy_service.platform.http.paging import Page, WatchedPageQuery


class EventsQuery(WatchedPageQuery):
    after = Digits("Only events with a higher `seq`.", range(MOST_SEQ), **default(0))
    wait = Wait("If there is no such event yet, wait up to this many seconds for one.")
    view = Switch("Add `match`, `hand` and `hands`, for up to 100 events.", **default(False))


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
